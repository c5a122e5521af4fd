// What a game does for several people at once, while its level was started with StartState::seats.
#pragma once

#include <cstddef>
#include <span>

#include "game/game_options.hpp"
#include "game/input.hpp"
#include "game/view_params.hpp"
#include "stage/frame.hpp"

namespace zygote {

/// A seat is an index into StartState::seats.
class Party {
 public:
  virtual ~Party() = default;

  /// In place of Game::tick, with one Input for each seat.
  virtual void tickSeats(std::span<const Input> inputs, const GameOptions& options) = 0;
  virtual Input autopilotOf(std::size_t seat) = 0;
  /// Whom Game::describe, Summary::player and place, teleport, face and the game's commands mean.
  virtual void select(std::size_t seat) = 0;
  /// As Game::buildFrame, for one seat's part of the window.
  virtual void buildFrameOf(std::size_t seat, Frame& frame, const ViewParams& viewParams) const = 0;
};

}  // namespace zygote
