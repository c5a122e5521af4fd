// What Mayari's tests share: the valley, and ways to play in it.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <stdexcept>

#include "game/mayari/rules/dream.hpp"
#include "game/mayari/rules/tuning.hpp"
#include "support/files.hpp"

namespace zygote::mayari {

inline const std::shared_ptr<const Valley>& theValley() {
  static const auto valley = std::make_shared<const Valley>(loadValley(
      test::sourceRoot() / "model/levels/mayari/valley.lua", [](const std::string& message) { throw Error(message); }));
  return valley;
}

inline std::size_t legTitled(std::string_view title) {
  const std::vector<Leg>& legs = theValley()->legs;
  const auto found = std::find_if(legs.begin(), legs.end(), [&](const Leg& leg) { return leg.title == title; });
  if (found == legs.end()) throw std::invalid_argument(std::string(title));
  return static_cast<std::size_t>(found - legs.begin());
}

inline Input holding(std::initializer_list<Action> actions) {
  Input input;
  for (const Action action : actions) input[action] = 1;
  return input;
}

inline void play(Dream& dream, int ticks, std::initializer_list<Action> actions = {}) {
  for (int tick = 0; tick < ticks; ++tick) dream.tick(holding(actions));
}

inline void callTheOther(Dream& dream) {
  play(dream, 1, {Action::DayNight});
  play(dream, 1);
}

inline void faceToward(Dream& dream, Vec3 target) {
  const Vec3 way = target - dream.spirit().position();
  dream.face(std::atan2(-way.x, -way.z));
}

/// Stands her on the terrain.
inline void standAt(Dream& dream, Vec2 place) {
  dream.teleport(atHeight(place, dream.valley().terrain.heightAt(place) + spirit::kRadius + 0.02F));
  play(dream, 3);
}

}  // namespace zygote::mayari
