#pragma once

#include <deque>
#include <map>

#include "game/voyage/view/scene_builder.hpp"

namespace zygote::voyage {

/// The lines that swimmers and hostile shots draw in the water, and the slipstream behind each fast rival.
class Trails {
 public:
  void watch(const State& state);
  void paint(const SceneBuilder& scene) const;

 private:
  using Track = std::deque<Vec3>;  ///< Where a thing has been, every few ticks, the latest first.

  std::vector<Track> players_;
  std::map<Id, Track> shots_;
};

}  // namespace zygote::voyage
