// What Mayari's tests share: the valleys, and ways to play in them.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <map>
#include <stdexcept>

#include "game/mayari/rules/autopilot.hpp"
#include "game/mayari/rules/tuning.hpp"
#include "support/files.hpp"

namespace zygote::mayari {

inline std::shared_ptr<const Valley> valleyIn(const Path& file) {
  return std::make_shared<const Valley>(loadValley(file, [](const std::string& message) { throw Error(message); }));
}

/// One of the game's own. Each is loaded once.
inline const std::shared_ptr<const Valley>& theValley(std::string_view name = "valley") {
  static std::map<std::string, std::shared_ptr<const Valley>> loaded;
  const std::string file = std::string(name) + ".lua";
  if (!loaded.contains(file)) loaded[file] = valleyIn(test::sourceRoot() / "model/levels/mayari" / file);
  return loaded[file];
}

/// A sea that floods to 5 in 6 seconds, with a lantern on an island 6 high at the origin, and then these calls.
inline std::string seaFileWith(const std::string& calls) {
  return "sea {flood = 5} island {{0, 6, 0}, radius = 7} lantern {at = {0, 0}} portal {0, 6, -20}\n" + calls;
}

inline std::shared_ptr<const Valley> seaWith(const std::string& calls) {
  const test::TempFolder folder;
  return valleyIn(folder.write("sea.lua", seaFileWith(calls)));
}

inline constexpr std::array kLaterValleys{"bay", "canyon", "summit"};

inline std::size_t legTitled(std::string_view title, const std::string& valley = "valley") {
  const std::vector<Section>& sections = theValley(valley)->sections;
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

/// Says whether the autopilot gets `there` in time.
template <typename Arrived>
bool pilotUntil(State& state, Autopilot autopilot, int seconds, const Arrived& there) {
  for (int tick = 0; tick < seconds * kTicksPerSecond && !there(); ++tick) state.tick(autopilot.decide(state));
  return there();
}

/// Stands her on whatever has its top there.
inline void standOn(State& state, Vec3 top) {
  state.teleport(top + kUp * (movement::kRadius + 0.02F));
  play(state, 3);
}

/// Stands her on the terrain.
inline void standAt(State& state, Vec2 place) {
  standOn(state, atHeight(place, state.valley().terrain.heightAt(place)));
}

}  // namespace zygote::mayari
