#pragma once

#include <deque>
#include <map>

#include "app/input/bindings.hpp"
#include "app/input/control.hpp"
#include "session/settings.hpp"

namespace zygote {

/// Presses and releases that no tick has seen yet, oldest first.
using InputBuffer = std::deque<ControlChange>;

/// What the player is pressing, as each tick's Input. Presses are queued and dealt out one a tick, so that none is
/// lost or merged with the next, however slow the frame in which they came.
class InputQueue {
 public:
  InputQueue(const Bindings& bindings, const InputSettings& settings) : bindings_(bindings), settings_(settings) {}

  void change(const ControlChange& change);
  /// In pixels, with y down.
  void moveMouse(Vec2 motion);
  void releaseAll();
  /// Forgets the presses that are waiting, but not what is still held.
  void skip();

  /// Whether the mouse is set to steer, and this game has the actions for it.
  bool mouseSteers(const std::string& game) const;

  Input take(const std::string& game);

 private:
  void steer(const std::string& game, Input& input);

  const Bindings& bindings_;
  const InputSettings& settings_;
  InputBuffer queue_;
  std::map<std::string, float> amounts_;
  Vec2 owedTurn_{0};  ///< What the mouse has asked for and not yet had, in ticks of full steering.
};

}  // namespace zygote
