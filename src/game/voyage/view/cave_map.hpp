#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/voyage/view/exploration.hpp"
#include "game/voyage/view/frame_state.hpp"
#include "game/voyage/view/hud_layout.hpp"

namespace zygote::voyage {

/// The map that the `map` action shows: a tap opens or shuts it, and a long hold shows it until the key is let go.
/// It holds only what the person has seen, and is scaled to fit that.
class CaveMap {
 public:
  /// Shuts it. What has been seen is kept for a retry of the same cave.
  void start(const Level& level, const State& state);
  void watch(const Level& level, const State& state);
  void draw(Canvas& canvas, const FrameState& frameState, const Region& region) const;

  bool isOpen() const { return open_; }

 private:
  void followKey(bool held);
  void explore(const Level& level, const Player& person);

  std::string levelName_;
  std::optional<Exploration> exploration_;
  std::vector<Vec2> trail_;   ///< Where the person has swum in this attempt.
  Exploration::Line framed_;  ///< Eases toward the bounds of what has been seen.
  /// It has been looked at, or the level lost. So the autopilot's swim behind the title screen is forgotten.
  bool worthKeeping_ = false;

  bool open_ = false;
  bool openBeforePress_ = false;
  int ticksHeld_ = 0;
  float opacity_ = 0;
};

}  // namespace zygote::voyage
