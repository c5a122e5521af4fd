#include "game/voyage/view/gauges.hpp"

#include <algorithm>
#include <bit>

#include "core/text.hpp"
#include "game/voyage/view/hud_shapes.hpp"
#include "game/voyage/view/palette.hpp"

namespace zygote::voyage {
namespace {

/// The dish, the number and the name that both round gauges have. Returns the dish's centre.
Vec2 drawDial(Canvas& canvas, const Region& region, const std::string& name, float value, Colour colour) {
  const float radius = region.size.x / 2;
  const Vec2 centre = region.corner + radius;
  canvas.add(Canvas::Disc{centre, radius - 4, faded(ink::kPanel, 0.7F), 4});
  canvas.add(Canvas::Text{std::to_string(static_cast<int>(std::ceil(std::max(value, 0.0F)))), centre, 30,
                          glm::mix(colour, ink::kText, 0.6F), Canvas::Align::Centre, Canvas::Font::Bold});
  canvas.add(
      Canvas::Box{region.at(0.05F, 1) - Vec2(0, 18), {0.9F * region.size.x, 18}, faded(ink::kPanel, 0.5F), 9, 8});
  canvas.add(hudLabel(name, region.at(0.5F, 1) - Vec2(0, 9), faded(colour, 0.9F), region.size.x));
  return centre;
}

}  // namespace

void drawMembraneGauge(Canvas& canvas, const FrameState& frameState, const Region& region, float lately) {
  constexpr int kLipids = 30;
  const Player& player = frameState.state.person();
  const Colour colour = player.membrane < kLowMembrane ? ink::kDanger : hue::kSelf;
  const Vec2 centre = drawDial(canvas, region, "MEMBRANE", player.membrane, colour);
  const float radius = region.size.x / 2 - 12 + (player.membrane < kLowMembrane ? 4 : 1.5F) * frameState.pulse();
  for (int lipid = 0; lipid < kLipids; ++lipid) {
    const float share = static_cast<float>(lipid) / kLipids;
    const bool whole = share < player.membrane / kFullMembrane;
    const Colour tone = whole ? colour : share < lately / kFullMembrane ? ink::kDanger : kUnfilledInk;
    const Vec2 outward = clockwise(kPi + kTau * share);
    const Vec2 head = centre + outward * (radius + 2.4F * frameState.wave(0.4F, 3 * share) - 1.2F);
    canvas.add(Canvas::Stroke{head, head - outward * 12.0F, 1.3F, faded(tone, 0.55F)});
    canvas.add(Canvas::Disc{head, 3.9F, tone});
    canvas.add(Canvas::Disc{head - outward * 12.0F, 2.7F, faded(tone, 0.8F)});
  }
}

void drawEnzymeGauge(Canvas& canvas, const FrameState& frameState, const Region& region, float alarm) {
  constexpr int kDroplets = 20;
  const float enzyme = frameState.state.person().enzyme;
  const Colour colour = glm::mix(hue::kEnzyme, ink::kDanger, alarm);
  const Vec2 centre = drawDial(canvas, region, "ENZYME", std::floor(enzyme), colour);
  for (int droplet = 0; droplet < kDroplets; ++droplet) {
    const float share = static_cast<float>(droplet) / kDroplets;
    const float size = 3.6F + 4.4F * share;
    const float orbit = region.size.x / 2 - 18 + 2 * frameState.wave(0.5F, 2 * share);
    // Each takes an arc in proportion to its size.
    const Vec2 place = centre + clockwise(kPi - kTau * share * (0.62F + 0.38F * share)) * orbit;
    const float filled = std::clamp((enzyme / kFullEnzyme - share) * kDroplets, 0.0F, 1.0F);
    canvas.add(Canvas::Disc{place, size, glm::mix(kUnfilledInk, faded(colour, 0.5F), alarm)});
    if (filled > 0) canvas.add(Canvas::Disc{place, size * std::sqrt(filled), colour});
  }
}

void drawMutations(Canvas& canvas, const FrameState& frameState, const Region& region) {
  const float side = region.size.x / 2;
  const int rows = static_cast<int>(region.size.y / side);
  int index = 0;
  for (const Mutation mutation : frameState.state.person().mutations.owned()) {
    const glm::ivec2 cell{-(index / rows), index % rows};
    const Vec2 centre = region.at(1, 0) + (Vec2(cell) + Vec2(-0.5F, 0.5F)) * side;
    const Player& person = frameState.state.person();
    // One that is only lent blinks through its last two seconds.
    const bool blinks = person.loan == mutation && person.loanLeft < 2 && glm::fract(4 * person.loanLeft) < 0.5F;
    const bool spent = blinks || (mutation == Mutation::Shield && person.shield < 1);
    canvas.add(Canvas::Picture{"mutation/" + std::string(infoOf(mutation).name), centre, Vec2(side - 2),
                               faded(hue::kWhite, spent ? 0.35F : 1)});
    ++index;
  }
}

void drawRace(Canvas& canvas, const FrameState& frameState, const Region& region) {
  constexpr float kInset = 8;
  const State& state = frameState.state;
  const Vec2 from = region.at(0, 0.82F) + Vec2(kInset, 0);
  const float length = region.size.x - 2 * kInset;
  const auto along = [&](float remaining) {
    return from + Vec2(length * std::clamp(1 - remaining / std::max(frameState.level.length, 1.0F), 0.0F, 1.0F), 0);
  };
  canvas.add(Canvas::Stroke{from, along(0), 2, faded(ink::kText, 0.25F)});
  canvas.add(Canvas::Stroke{from, along(state.person().remaining), 2, faded(hue::kSelf, 0.8F)});
  canvas.add(Canvas::Arc{along(0), 5.5F, 2, hue::kBeacon});
  for (const Enemy& enemy : state.enemies) {
    if (enemy.species == Species::Racer) canvas.add(Canvas::Disc{along(enemy.remaining), 3.4F, hue::of(enemy.species)});
  }
  if (const std::optional<float> tide = state.mechanisms.tide)
    canvas.add(Canvas::Stroke{from, along(*tide), 4, hue::kAcid});
  // Rivals ride just off the line, by turns above and below, so that a pack is not one dot.
  for (const Player& player : state.players) {
    if (!player.opponent) continue;
    const Vec2 place = along(player.remaining) + Vec2(0, player.rank % 2 == 0 ? 6 : -6);
    canvas.add(Canvas::Disc{place, 3.4F, racerInk(player)});
  }
  canvas.add(Canvas::Disc{along(state.person().remaining), 4.6F, ink::kText});

  // The clock is set from its left, so that it doesn't jiggle as its digits change width.
  const bool racing = state.race.racers > 0;
  canvas.add(Canvas::Text{clockText(state.seconds), region.at(racing ? 0.73F : 0.385F, 0.32F), 22, ink::kText,
                          Canvas::Align::Left, Canvas::Font::Regular, 0.27F * region.size.x});
  if (!racing) return;
  canvas.add(Canvas::Text{ordinalText(state.person().rank), region.at(0.24F, 0.29F), 28,
                          state.person().rank == 1 ? ink::kGold : ink::kText, Canvas::Align::Right, Canvas::Font::Bold,
                          0.24F * region.size.x});
  canvas.add(
      Canvas::Text{"of " + std::to_string(state.race.racers), region.at(0.265F, 0.35F), 18, faded(ink::kText, 0.8F)});
}

void drawSecretTally(Canvas& canvas, const FrameState& frameState, const Region& region) {
  const int found = std::popcount(frameState.state.secrets);
  for (int star = 0; star < found; ++star) {
    const float spacing = std::min(region.size.y, region.size.x / static_cast<float>(found));
    const Vec2 centre = region.centre() + Vec2(spacing * (static_cast<float>(2 * star - found + 1) / 2), 0);
    canvas.add(Canvas::Disc{centre, 9, faded(ink::kPanel, 0.6F), 6});
    for (const Vec2 ray : {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)}) {
      const Vec2 side = Vec2(-ray.y, ray.x) * 3.6F;
      canvas.add(Canvas::Triangle{centre - side - ray, centre + side - ray, centre + ray * 10.0F,
                                  hue::of(PickupKind::Secret)});
    }
  }
}

}  // namespace zygote::voyage
