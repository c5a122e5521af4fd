// obstacles_bench MANIFEST: the autopilot's times on each line of a pack's courses, as a table for doc/obstacles.md.
// obstacles_bench COURSE safe|diving|risky [EDGE_LEAD]: what happens on one run, for someone who is tuning a course.
#include <fmt/format.h>

#include <array>

#include "addon/pack.hpp"
#include "game/obstacles/rules/autopilot.hpp"
#include "game/obstacles/rules/course_file.hpp"

namespace zygote::obstacles {
namespace {

constexpr int kPatience = 90 * kTicksPerSecond;
constexpr PilotStyle kSafe{.line = Line::Safe};
constexpr PilotStyle kSafeAndDiving{.line = Line::Safe, .showsOff = true};
constexpr PilotStyle kRisky{.line = Line::Risky};

/// In the order of Event::Kind. One with no name is too common to print.
constexpr std::array kEventNames{"jump",        "land", "ramp",   "trap",  "launch", "CRATE", "TRIP",
                                 "duck",        "",     "gate",   "FALL",  "finish", "dive",  "roll",
                                 "daring-roll", "FLOP", "spring", "stomp", "",       "stop"};

Race runCourse(const Path& file, PilotStyle style, bool prints = false) {
  Race race(std::make_shared<const Course>(loadCourse(file)));
  Autopilot autopilot(race.course(), style);
  while (!race.finished() && race.falls() == 0 && race.ticks() < kPatience) {
    const Vec3 place = race.runner().place();
    for (const Event& event : race.tick(autopilot.decide(race), {})) {
      const std::string_view name = kEventNames.at(static_cast<std::size_t>(event.kind));
      if (!prints || name.empty()) continue;
      fmt::print("{:5.2f} s  {:<11} at {:5.1f}  x {:5.1f}  y {:5.1f}  boost {:4.1f}\n", race.seconds(), name,
                 distanceOf(place), place.x, place.y, race.runner().boost());
    }
  }
  return race;
}

std::string resultOf(const Race& race) {
  return race.finished() ? fmt::format("{:.1f}", race.seconds()) : fmt::format("fell at {:.1f}", race.seconds());
}

void printTable(const Path& manifest) {
  fmt::print("| Course | Safe | Safe, diving all it can | Gold | Risky | Time saved |\n|{}\n",
             " --- | --- | --- | --- | --- | --- |");
  for (const Path& file : readManifest(manifest, "", [](const std::string& /*missing*/) {}).levels) {
    const Race safe = runCourse(file, kSafe);
    const Race risky = runCourse(file, kRisky);
    fmt::print("| `{}` | {} | {} | {:.1f} | {} | {:.0f}% |\n", safe.course().name, resultOf(safe),
               resultOf(runCourse(file, kSafeAndDiving)), safe.course().par, resultOf(risky),
               100 * (1 - risky.seconds() / safe.seconds()));
  }
}

}  // namespace
}  // namespace zygote::obstacles

int main(int count, char** arguments) try {
  namespace obstacles = zygote::obstacles;
  if (count < 2) throw zygote::Error("usage: obstacles_bench MANIFEST, or COURSE safe|diving|risky [EDGE_LEAD]");
  if (count == 2) {
    obstacles::printTable(arguments[1]);
    return 0;
  }
  const std::string_view line = arguments[2];
  auto style = line == "safe" ? obstacles::kSafe : line == "diving" ? obstacles::kSafeAndDiving : obstacles::kRisky;
  if (count > 3) style.edgeLead = std::stof(arguments[3]);
  obstacles::runCourse(arguments[1], style, /*prints=*/true);
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
