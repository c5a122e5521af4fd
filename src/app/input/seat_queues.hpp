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

  /// Lets go of all that a gamepad held when it dropped out.
  void releaseLostPads() {
    for (std::size_t seat = 0; seat < seating_.entrants().size(); ++seat) {
      if (seating_.entrants()[seat].lacksPad()) queues_[seat].releaseAll();
    }
  }

  /// For while the race stands still. What is held through a countdown counts from its first tick.
  void skip() {
    for (InputQueue& queue : queues_) queue.skip();
  }

  /// One tick's Input, by seat.
  std::vector<Input> take(const std::string& game) {
    std::vector<Input> inputs;
    for (const Entrant& entrant : seating_.entrants()) {
      inputs.push_back(queues_[inputs.size()].take(layoutOf(game, entrant.device)));
    }
    return inputs;
  }

 private:
  const Seating& seating_;
  std::vector<InputQueue> queues_;
};

}  // namespace zygote
