#include "game/mayari/check/check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "game/mayari/check/reach.hpp"
#include "game/mayari/rules/autopilot.hpp"

namespace zygote::mayari {
namespace {

/// A portal or a shard may hang in the air, at the end of a long float.
constexpr float kLongestFloat = 24;
constexpr float kLanternNear = 4;
constexpr int kMaxTicksInSection = 150 * kTicksPerSecond;
constexpr int kMaxTicksInAll = 30 * 60 * kTicksPerSecond;

std::string lanternName(const Valley& valley, std::size_t section) {
  const std::string& title = valley.sections[section].title;
  return fmt::format("lantern {}{}", section + 1, title.empty() ? "" : ", " + inQuotes(title));
}

/// The section where the autopilot falls or is stuck, or nothing if it wins.
std::optional<std::size_t> whereSolutionFails(const std::shared_ptr<const Valley>& valley) {
  State state(valley, {});
  Autopilot autopilot;
  for (int ticks = 0; !state.wonAt(); ++ticks) {
    if (state.falls() > 0 || ticks > kMaxTicksInSection || state.ticks() > kMaxTicksInAll) return state.section();
    for (const Event& event : state.tick(autopilot.decide(state))) {
      if (event.kind == Event::Kind::LanternLit) ticks = 0;
    }
  }
  return std::nullopt;
}

bool findsShard(const std::shared_ptr<const Valley>& valley, const Detour& detour) {
  State state(valley, {detour.section});
  Autopilot autopilot(detour);
  while (!state.progress().shards[detour.shard]) {
    if (state.falls() > 0 || state.ticks() > kMaxTicksInSection) return false;
    state.tick(autopilot.decide(state));
  }
  return true;
}

}  // namespace

void checkValley(const Path& file, const Warn& warn, const Warn& report) {
  bool flawed = false;
  const auto valley = std::make_shared<const Valley>(loadValley(file, warn, [&](const std::string& mistake) {
    flawed = true;
    report(mistake);
  }));
  // What was skipped may have been the way.
  if (flawed) return;

  const std::vector<Section>& sections = valley->sections;
  bool solved = false;
  if (std::ranges::any_of(sections, [](const Section& section) { return !section.solution.empty(); })) {
    const std::optional<std::size_t> failed = whereSolutionFails(valley);
    if (failed) warn(located(file, 0, "the autopilot gets no farther than " + lanternName(*valley, *failed)));
    solved = !failed;
  }
  const Reach reach(*valley, sections[0].at);
  if (!solved && !reach.comesNear(valley->portal, kLongestFloat)) {
    std::size_t last = sections.size() - 1;
    while (last > 0 && !reach.comesNear(sections[last].at, kLanternNear)) --last;
    report(located(file, 0, "the portal can't be reached: the way ends after " + lanternName(*valley, last)));
    return;
  }
  for (std::size_t shard = 0; shard < valley->shards.size(); ++shard) {
    if (reach.comesNear(valley->shards[shard], kLongestFloat)) continue;
    warn(located(file, 0, fmt::format("shard {} can't be reached", shard + 1)));
  }
  for (const Detour& detour : valley->detours) {
    if (findsShard(valley, detour)) continue;
    warn(located(file, 0, fmt::format("the autopilot does not come to shard {}", detour.shard + 1)));
  }
}

}  // namespace zygote::mayari
