#include "game/voyage/view/contest_gauge.hpp"

#include <algorithm>

#include "game/voyage/view/hud_shapes.hpp"
#include "game/voyage/view/palette.hpp"
#include "game/voyage/view/situation.hpp"

namespace zygote::voyage {
namespace {

struct Driller {
  std::string name;
  float burn = 0;
  Colour colour{1};
};

void drawContestPanel(Canvas& canvas, const Region& region) {
  canvas.add(Canvas::Box{region.corner, region.size, faded(ink::kPanel, 0.6F), 12, 8});
}

void drawBossHealth(Canvas& canvas, const Enemy& boss, const Region& region) {
  constexpr float kGap = 16;
  drawContestPanel(canvas, region);
  const char* name = boss.species == Species::Swarm ? "THE SWARM" : "MACROPHAGE";
  canvas.add(hudLabel(name, region.at(0.5F, 0.25F), ink::kDanger, region.size.x));
  const float length = region.size.x / kBossPhases - kGap;
  for (int part = 0; part < kBossPhases; ++part) {
    const float share = boss.health / boss.fullHealth * kBossPhases - static_cast<float>(part);
    const Vec2 from = region.at(static_cast<float>(part) / kBossPhases, 0.7F) + Vec2(kGap / 2, 0);
    drawBar(canvas, from, length, 8, share, glm::mix(ink::kDanger, ink::kText, std::exp(-8 * boss.sinceHurt)));
  }
}

/// The person, and then whoever has begun. They keep their order, so that no row jumps.
std::vector<Driller> drillersOf(const State& state) {
  std::vector<Driller> drillers{{"You", state.person().burn, hue::kEnzyme}};
  for (const Player& player : state.players) {
    if (player.opponent && player.burn > 0) drillers.push_back({racerName(player), player.burn, racerInk(player)});
  }
  float nameless = 0;
  for (const Enemy& enemy : state.enemies) nameless = std::max(nameless, enemy.as<RacerState>().burn);
  if (nameless > 0) drillers.push_back({"Rival", nameless, hue::of(Species::Racer)});
  return drillers;
}

void drawDrillers(Canvas& canvas, const std::vector<Driller>& drillers, const Region& region) {
  constexpr float kNameWidth = 66;
  constexpr float kRowHeight = 19;
  drawContestPanel(canvas, {region.corner, {region.size.x, kRowHeight * static_cast<float>(drillers.size()) + 6}});
  Vec2 row = region.corner + Vec2(kNameWidth, 3 + kRowHeight / 2);
  for (const Driller& driller : drillers) {
    canvas.add(
        Canvas::Text{driller.name, row - Vec2(14, 0), 16, driller.colour, Canvas::Align::Right, Canvas::Font::Bold});
    drawBar(canvas, row, region.size.x - kNameWidth - 14, 7, driller.burn, driller.colour);
    row.y += kRowHeight;
  }
}

/// The acid creeps along a bar toward the person, who is at its end.
void drawTideNearness(Canvas& canvas, const FrameState& frameState, float nearness, const Region& region) {
  constexpr float kUrgent = 0.7F;
  const float throb = nearness > kUrgent ? frameState.wave(2.5F) : 0;
  const Colour colour = glm::mix(hue::kAcid, ink::kText, 0.6F * throb);
  drawContestPanel(canvas, {region.at(0.2F, 0), region.size * Vec2(0.6F, 1)});
  canvas.add(hudLabel("ACID TIDE", region.at(0.5F, 0.25F), colour, region.size.x));
  drawBar(canvas, region.at(0.25F, 0.7F), 0.46F * region.size.x, 7, std::max(nearness, 0.02F), colour);
  canvas.add(Canvas::Disc{region.at(0.75F, 0.7F), 4.6F, ink::kText});
}

void drawGlandTally(Canvas& canvas, const FrameState& frameState, const Region& region) {
  constexpr float kSpacing = 32;
  const std::size_t count = frameState.level.glands.size();
  const Vec2 middle = region.at(0.5F, 0.35F);
  drawShade(canvas, middle, {kSpacing * static_cast<float>(count) + 10, 28}, 0.6F);
  for (std::size_t gland = 0; gland < count; ++gland) {
    const float across = kSpacing * (static_cast<float>(gland) - static_cast<float>(count - 1) / 2);
    drawGlandIcon(canvas, middle + Vec2(across, 0), 12, (frameState.state.person().glands >> gland & 1U) != 0);
  }
}

}  // namespace

void drawContest(Canvas& canvas, const FrameState& frameState, const Region& region) {
  const State& state = frameState.state;
  if (const Enemy* boss = bossAtHand(state)) return drawBossHealth(canvas, *boss, region);
  if (const std::vector<Driller> drillers = drillersOf(state); drillers.size() > 1 || state.person().burn > 0)
    return drawDrillers(canvas, drillers, region);
  if (const std::optional<float> nearness = tideNearness(state))
    return drawTideNearness(canvas, frameState, *nearness, region);
  if (!frameState.level.glands.empty()) drawGlandTally(canvas, frameState, region);
}

}  // namespace zygote::voyage
