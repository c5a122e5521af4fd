// mayari_soak [DASHES [VALLEY]]: the explorer, at length, in the valleys after the first. It must pass no gate without
// its trick, skip no lantern with every trick, and find no dead end.
#include <fmt/format.h>

#include <cstdlib>

#include "game/mayari/explorer.hpp"

namespace zygote::mayari {
namespace {

constexpr int kUsualDashes = 2000;
constexpr int kDashesToADeadEndTry = 100;

std::string placeText(Vec3 at) {
  return fmt::format("{:.0f} {:.0f} {:.0f}", at.x, at.y, at.z);
}

/// Returns the number of faults.
int exploreSection(const std::string& name, std::size_t section, int dashes) {
  const auto& valley = theValley(name);
  const std::string& title = valley->sections[section].title;
  std::vector<std::string> faults;
  for (std::size_t row = 0; row < kGates.size(); ++row) {
    if (kGates[row].valley != name || kGates[row].title != title) continue;
    Explorer explorer(valley, section, kGates[row].means);
    if (!explorer.followSolution() && !explorer.getsThrough(dashes)) continue;
    faults.push_back(fmt::format("gate {} is passed, at {}", row, placeText(explorer.state().player().position())));
  }
  Explorer free(valley, section, {});
  const bool through = free.getsThrough(dashes);
  if (!free.followSolution()) faults.emplace_back("the solution fails");
  if (free.skipsALantern(dashes / 2)) faults.emplace_back("a lantern is skipped");
  if (const std::optional<Vec3> stuck = free.findDeadEnd(dashes / kDashesToADeadEndTry)) {
    faults.push_back("a dead end at " + placeText(*stuck));
  }
  // That it often gets through with no guide shows that its failures mean something.
  fmt::print("{:<7}{:<26}with every trick, {} ({} footholds)\n", name, title, through ? "passed" : "not passed",
             free.footholds());
  for (const std::string& fault : faults) fmt::print("  FAULT: {}\n", fault);
  std::fflush(stdout);
  return static_cast<int>(faults.size());
}

}  // namespace
}  // namespace zygote::mayari

int main(int count, char** arguments) try {
  using namespace zygote::mayari;
  const int dashes = count > 1 ? std::stoi(arguments[1]) : kUsualDashes;
  int faults = 0;
  for (const std::string name : kLaterValleys) {
    if (count > 2 && name != arguments[2]) continue;
    for (std::size_t section = 0; section < theValley(name)->sections.size(); ++section) {
      faults += exploreSection(name, section, dashes);
    }
  }
  return faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return EXIT_FAILURE;
}
