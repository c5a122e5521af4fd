#pragma once

#include "app/input/input_queue.hpp"
#include "app/input/seating.hpp"

namespace zygote {

/// An InputQueue for each racer, so that one's presses never wait behind another's.
class SeatQueues {
 public:
  SeatQueues(const Seating& seating, const Bindings& bindings, const InputSettings& settings)
      : seating_(seating), queues_(kMaxSeats, InputQueue(bindings, settings)) {}

  void change(const std::string& game, const ControlChange& change) {
    if (const std::optional<std::size_t> seat = seating_.seatOf(game, change)) queues_[*seat].change(change);
  }

  void releaseAll() {
    for (InputQueue& queue : queues_) queue.releaseAll();
  }

  /// One tick's Input, by seat.
  std::vector<Input> take(const std::string& game) {
    std::vector<Input> inputs;
    for (const Entrant& entrant : seating_.entrants()) {
      InputQueue& queue = queues_[inputs.size()];
      if (entrant.lacksPad()) queue.releaseAll();
      inputs.push_back(queue.take(layoutOf(game, entrant.device)));
    }
    return inputs;
  }

 private:
  const Seating& seating_;
  std::vector<InputQueue> queues_;
};

}  // namespace zygote
