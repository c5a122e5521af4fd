#pragma once

#include "app/input/bindings.hpp"

namespace zygote {

/// A person in a race, and what they play on.
struct Entrant {
  Seat seat;
  SeatDevice device = SeatDevice::Gamepad;
  std::optional<int> pad;   ///< While their gamepad is plugged in.
  std::string padIdentity;  ///< Empty if they have never had one.
  int newestPadAtLoss = 0;  ///< A pad that was there when theirs dropped out is not theirs.
  bool awaited = false;     ///< Their pad has dropped out, and the race waits for it.

  bool lacksPad() const { return device == SeatDevice::Gamepad && !pad; }
};

/// Who sits in which seat of a race, and on which device. It follows gamepads as they drop out and come back.
class Seating {
 public:
  explicit Seating(const Bindings& bindings) : bindings_(bindings) {}

  const std::vector<Entrant>& entrants() const { return entrants_; }
  std::vector<Seat> seats() const;
  /// The seat whose device this is on.
  std::optional<std::size_t> seatOf(const std::string& game, const ControlChange& change) const;

  /// Seats whoever pressed this, in a free colour. Nothing if the race is full, or it is on no device for racing.
  /// The left of the keyboard goes before the right, so that their views are not crossed.
  std::optional<std::size_t> join(const std::string& game, const ControlChange& press);
  void leave(std::size_t seat);
  /// To the next colour that nobody has, forward or back.
  void stepColour(std::size_t seat, int steps);
  void stepHandicap(std::size_t seat, int steps);
  /// For a race that was started with these seats. If they are not the lobby's, the gamepads are dealt to the last
  /// players, and the halves of the keyboard to the first.
  void follow(const std::vector<Seat>& seats);

  /// Takes the gamepads that are now plugged in. One that has come back gets its seat again, unless it can't be told
  /// from another that is missing.
  void setPads(std::vector<PadInfo> pads);
  /// The seats whose gamepads the race waits for.
  std::vector<std::size_t> awaited() const;
  /// Gives a gamepad that has no seat to the first player who lacks one, and says whether it did.
  bool claim(int pad);
  /// The race goes on without them. They can still come back.
  void stopWaiting();

 private:
  bool isFree(int pad) const;
  bool isTaken(int colour) const;
  void give(Entrant& entrant, int pad);
  void returnPads();

  const Bindings& bindings_;
  std::vector<Entrant> entrants_;
  std::vector<PadInfo> pads_;
};

}  // namespace zygote
