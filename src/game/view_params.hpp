#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/algebra.hpp"
#include "game/child_look.hpp"

namespace zygote {

/// For each action's name, the label of its key on the player's own keyboard.
using KeyLabels = std::map<std::string, std::string, std::less<>>;

inline constexpr std::string_view kNoKeyLabel = "(no key)";

/// Replaces each "{action}" in a message with the label of that action's key. " or {action}" is left out if it has
/// none.
std::string withKeyLabels(std::string_view message, const KeyLabels& labels);

enum class MouseButton { Left, Middle, Right };

/// How a game is being looked at. Nothing here reaches its rules.
struct ViewParams {
  float blend = 1;  ///< 0 shows the tick before the last, and 1 the last.
  float aspect = 16.0F / 9;
  float farPlane = 150;
  bool hud = true;
  bool shake = true;
  bool showCollision = false;
  bool cull = true;                 ///< Off, a game leaves out nothing for being hidden.
  std::optional<Placement> ghost;   ///< Where the best run was at this time.
  std::vector<double> bestSeconds;  ///< The best time of each of Game::levels, or 0 where there is none.
  bool maySetBest = true;           ///< Not once the autopilot has helped, for one.
  KeyLabels keyLabels;
  /// Where the best run was at any time on the level's clock, or nothing once it is over. May be null.
  std::function<std::optional<Placement>(double seconds)> ghostAt;
  std::optional<ChildLook> child;  ///< Who plays, in a game that has a GameInfo::childRole.
};

}  // namespace zygote
