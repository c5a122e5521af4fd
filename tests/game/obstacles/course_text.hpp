#pragma once

#include <algorithm>
#include <memory>
#include <string_view>

#include "game/obstacles/rules/course_file.hpp"
#include "game/obstacles/rules/race.hpp"
#include "support/files.hpp"

namespace zygote::obstacles {

/// The course that a level file with this text describes.
inline std::shared_ptr<const Course> courseFrom(std::string_view text) {
  const test::TempFolder folder;
  return std::make_shared<const Course>(loadCourse(folder.write("trial.course", text)));
}

inline Input pressing(Action action) {
  Input input;
  input[action] = 1;
  return input;
}

/// A long, wide platform with these things on it.
inline Race runway(const std::string& things = "") {
  return Race(courseFrom("size 60 180\nplatform 200 width=40\n" + things));
}

inline bool happens(Event::Kind kind, Race& race, const Input& input = {}, const GameOptions& options = {}) {
  const Events& events = race.tick(input, options);
  return std::any_of(events.begin(), events.end(), [kind](const Event& event) { return event.kind == kind; });
}

/// Whether it happens within ten seconds.
inline bool runUntil(Event::Kind kind, Race& race) {
  for (int tick = 0; tick < 10 * kTicksPerSecond; ++tick) {
    if (happens(kind, race)) return true;
  }
  return false;
}

inline void run(Race& race, std::int64_t ticks, const Input& input = {}, const GameOptions& options = {}) {
  for (int tick = 0; tick < ticks; ++tick) race.tick(input, options);
}

inline float speedOf(const Race& race) {
  return -race.runner().body().velocity.z;
}

}  // namespace zygote::obstacles
