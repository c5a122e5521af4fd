// The ways to use the window with no person playing. The debug keys and the mouse's cameras work in each.
#pragma once

#include "app/game_window.hpp"
#include "audio/sound_manager.hpp"
#include "session/replay.hpp"

namespace zygote {

/// A hook that keeps the window answering, and the sound playing, while a script runs.
std::function<void()> keepingAlive(Runtime& runtime, GameWindow& window, SoundManager& sound);

/// In real time, until it ends or Esc is pressed. P pauses.
void watchReplay(Replay& replay, Runtime& runtime, GameWindow& window, SoundManager& sound);

/// Draws one frame for each tick, as fast as it can, and returns the figures as a line of JSON.
std::string timeReplay(Replay& replay, Runtime& runtime, GameWindow& window);

}  // namespace zygote
