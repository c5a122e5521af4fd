#pragma once

#include <array>
#include <cstddef>

namespace zygote {

inline constexpr int kTicksPerSecond = 60;
inline constexpr float kTickSeconds = 1.0F / kTicksPerSecond;

/// How far each of a game's actions is held during one tick, from 0 to 1, in the order of Game::actions.
/// A person, a script, a replay and the autopilot all reach a game as this.
struct Input {
  static constexpr std::size_t kMaxActions = 12;

  std::array<float, kMaxActions> amounts{};

  template <typename Action>
  float& operator[](Action action) {
    return amounts[static_cast<std::size_t>(action)];
  }
  template <typename Action>
  float operator[](Action action) const {
    return amounts[static_cast<std::size_t>(action)];
  }
  /// For an action that is a button.
  template <typename Action>
  bool held(Action action) const {
    return (*this)[action] >= 0.5F;
  }

  bool operator==(const Input&) const = default;
};

}  // namespace zygote
