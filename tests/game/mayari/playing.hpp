// What Mayari's tests share: the valley, and ways to play in it.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <stdexcept>

#include "game/mayari/rules/state.hpp"
#include "game/mayari/rules/tuning.hpp"
#include "support/files.hpp"

namespace zygote::mayari {

inline const std::shared_ptr<const Valley>& theValley() {
  static const auto valley = std::make_shared<const Valley>(loadValley(
      test::sourceRoot() / "model/levels/mayari/valley.lua", [](const std::string& message) { throw Error(message); }));
  return valley;
}

inline std::size_t legTitled(std::string_view title) {
  const std::vector<Section>& sections = theValley()->sections;
  const auto found =
      std::find_if(sections.begin(), sections.end(), [&](const Section& section) { return section.title == title; });
  if (found == sections.end()) throw std::invalid_argument(std::string(title));
  return static_cast<std::size_t>(found - sections.begin());
}

inline Input holding(std::initializer_list<Action> actions) {
  Input input;
  for (const Action action : actions) input[action] = 1;
  return input;
}

inline void play(State& state, int ticks, std::initializer_list<Action> actions = {}) {
  for (int tick = 0; tick < ticks; ++tick) state.tick(holding(actions));
}

inline void callTheOther(State& state) {
  play(state, 1, {Action::DayNight});
  play(state, 1);
}

inline void faceToward(State& state, Vec3 target) {
  const Vec3 way = target - state.player().position();
  state.face(std::atan2(-way.x, -way.z));
}

/// Stands her on the terrain.
inline void standAt(State& state, Vec2 place) {
  state.teleport(atHeight(place, state.valley().terrain.heightAt(place) + movement::kRadius + 0.02F));
  play(state, 3);
}

}  // namespace zygote::mayari
