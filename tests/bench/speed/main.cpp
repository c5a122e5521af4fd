// Prints the speed table, or only the parts named on the command line.
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "bench/speed/rows.hpp"
#include "bench/trial.hpp"

namespace zygote::bench {

void printRow(const std::string& work, const Figure& ours, const std::string& peerName, double peer,
              std::optional<Target> target) {
  const auto rounded = [](double value) {
    return fmt::format(fmt::runtime(value >= 100 ? "{:.0f}" : "{:.3g}"), value);
  };
  const double ratio = ours.value / peer;
  std::string verdict = "|";
  if (target) {
    const bool isFloor = target->side == Target::AtLeast;
    const bool met = isFloor ? ratio >= target->ratio : ratio <= target->ratio;
    verdict = fmt::format("{} {} | {}", isFloor ? "≥" : "≤", target->ratio, met ? "met" : "**missed**");
  }
  fmt::print("| {} | {} {} | {}: {} | {} | {} |\n", work, rounded(ours.value), ours.unit, peerName, rounded(peer),
             rounded(ratio), verdict);
  std::fflush(stdout);
}

}  // namespace zygote::bench

int main(int count, char** words) {
  using namespace zygote::bench;
  const std::vector<std::string> wanted(words + 1, words + count);
  return zygote::voyage::reportingErrors([&] {
    fmt::print("| Work | Zygote | Against | Ratio | Target | |\n| --- | --- | --- | --- | --- | --- |\n");
    for (const auto& [name, measure] : {std::pair("frames", &measureFrames), std::pair("footprint", &measureFootprint),
                                        std::pair("races", &measureRaces), std::pair("addons", &measureAddons),
                                        std::pair("maps", &measureMaps), std::pair("queries", &measureQueries),
                                        std::pair("rules", &measureRules), std::pair("limits", &measureLimits)}) {
      if (wanted.empty() || std::find(wanted.begin(), wanted.end(), name) != wanted.end()) measure();
    }
    return 0;
  });
}
