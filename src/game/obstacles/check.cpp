#include "game/obstacles/check.hpp"

#include <fmt/format.h>

#include "game/common/action_check.hpp"
#include "game/obstacles/actions.hpp"
#include "game/obstacles/rules/autopilot.hpp"
#include "game/obstacles/rules/course_file.hpp"

namespace zygote::obstacles {
namespace {

/// The last platform that the autopilot stood on, and how far along the course it last stood on anything.
struct Foothold {
  std::size_t platform = 0;
  float distance = 0;
};

/// Where it falls or is stuck, or nothing if it finishes.
std::optional<Foothold> whereRunFails(const std::shared_ptr<const Course>& course, Line line) {
  constexpr float kSlowestPace = 3;
  constexpr float kSpareSeconds = 10;
  Race race(course);
  Autopilot autopilot(*course, {.line = line});
  Foothold last;
  while (!race.finished()) {
    if (race.falls() > 0 || race.seconds() > kSpareSeconds + last.distance / kSlowestPace) return last;
    if (const std::optional<Footing>& footing = race.runner().footing()) {
      last.distance = distanceOf(race.runner().place());
      if (footing->piece.kind == Piece::Kind::Platform) last.platform = footing->piece.index;
    }
    race.tick(autopilot.decide(race), {});
  }
  return std::nullopt;
}

}  // namespace

void checkCourse(const Path& file, const Warn& warn, const Warn& report) {
  bool flawed = false;
  const auto noteMistake = [&](const std::string& mistake) {
    flawed = true;
    report(mistake);
  };
  const auto course = std::make_shared<const Course>(loadCourse(file, noteMistake, warn));
  for (const Hint& hint : course->hints) {
    for (const std::string& cause : unknownActionsIn(hint.text, makeActions()))
      warn(located(file, hint.lineNumber, cause));
  }
  // What was skipped may have been the way.
  if (flawed) return;

  const auto tryLine = [&](Line line, std::string_view where) {
    const std::optional<Foothold> last = whereRunFails(course, line);
    if (!last) return;
    warn(located(file, course->platforms[last->platform].lineNumber,
                 fmt::format("the autopilot gets no farther than {:.0f}{}; this is the last platform that it stands on",
                             last->distance, where)));
  };
  tryLine(Line::Safe, course->forks.empty() ? "" : " on the safe line");
  if (!course->forks.empty()) tryLine(Line::Risky, " on the risky line");
}

}  // namespace zygote::obstacles
