// Prints the speed table, or only the parts named on the command line.
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "bench/speed/rows.hpp"
#include "bench/trial.hpp"

namespace zygote::bench {

void printRow(const std::string& work, const Figure& ours, const std::string& peerName, double peer, Target target) {
  const auto rounded = [](double value) {
    return fmt::format(fmt::runtime(value >= 100 ? "{:.0f}" : "{:.3g}"), value);
  };
  const double ratio = ours.value / peer;
  const bool atLeast = target.side == Target::AtLeast;
  fmt::print("| {} | {} {} | {}: {} | {} | {} {} | {} |\n", work, rounded(ours.value), ours.unit, peerName,
             rounded(peer), rounded(ratio), atLeast ? "≥" : "≤", target.ratio,
             (atLeast ? ratio >= target.ratio : ratio <= target.ratio) ? "met" : "**missed**");
  std::fflush(stdout);
}

}  // namespace zygote::bench

int main(int count, char** words) {
  using namespace zygote::bench;
  const std::vector<std::string> wanted(words + 1, words + count);
  return zygote::voyage::reportingErrors([&] {
    fmt::print("| Work | Zygote | Against | Ratio | Target | |\n| --- | --- | --- | --- | --- | --- |\n");
    for (const auto& [name, measure] :
         {std::pair("frames", &measureFrames), std::pair("races", &measureRaces), std::pair("addons", &measureAddons),
          std::pair("maps", &measureMaps), std::pair("queries", &measureQueries), std::pair("rules", &measureRules),
          std::pair("limits", &measureLimits)}) {
      if (wanted.empty() || std::find(wanted.begin(), wanted.end(), name) != wanted.end()) measure();
    }
    return 0;
  });
}
