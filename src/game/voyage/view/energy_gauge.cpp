#include "game/voyage/view/energy_gauge.hpp"

#include <algorithm>

#include "game/voyage/rules/tuning.hpp"
#include "game/voyage/view/hud_shapes.hpp"
#include "game/voyage/view/palette.hpp"
#include "world/collision.hpp"

namespace zygote::voyage {
namespace {

constexpr float kEnergyRadius = 62;
constexpr float kEnergyHalfAngle = 0.95F;
constexpr float kEnergyWidth = 7;
constexpr float kEnergyNotch = 0.085F;  ///< Half the angle of a break in the arc.
constexpr Colour kChargedInk{1, 0.85F, 0.3F, 1};

constexpr float kEnergyFlashSeconds = 0.7F;
constexpr float kSparkFlightSeconds = 0.4F;
constexpr int kTicksBetweenSparks = 7;
constexpr float kSparkingRhythm = 0.8F;

constexpr float kDashPromptSeconds = 2.5F;
constexpr int kDashesToLearn = 2;  ///< Until then, the key is named for as long as a dash is ready.

constexpr float kBeatMarkRadius = 26;  ///< Where they end: on the fins.
constexpr float kBeatMarkTravel = 34;
constexpr float kBeatMarkSeconds = 0.6F;

struct EnergySourceLook {
  const char* word;  ///< Null for one that is too frequent or too plain to name.
  Colour colour;
  float distance;  ///< From the crosshair to where its spark sets off.
  float size;
};

/// In the order of EnergyGauge::Source.
constexpr std::array<EnergySourceLook, 6> kEnergySources{{
    {nullptr, ink::kGold, kBeatMarkRadius, 1.6F},
    {"ON THE BEAT", {1, 0.55F, 0.68F, 1}, kBeatMarkRadius, 3.2F},
    {"SKIMMING", {0.5F, 1, 0.85F, 1}, 150, 2.4F},
    {"SLIPSTREAM", {0.55F, 0.78F, 1, 1}, 110, 2.4F},
    {"KILL", {1, 0.55F, 0.3F, 1}, 130, 5},
    {nullptr, kChargedInk, 70, 3.2F},
}};

const EnergySourceLook& energyLook(EnergyGauge::Source source) {
  return kEnergySources[static_cast<std::size_t>(source)];
}

float energyAngle(float energy) {
  return kEnergyHalfAngle * (2 * energy / kFullEnergy - 1);
}

}  // namespace

void EnergyGauge::earn(Source source, Vec3 origin) {
  sparks_.push_back({source, origin});
  // The steady trickle of a rhythm must not drown the rarer sources.
  const bool trickle = source == Source::Rhythm;
  if (trickle && source_ != Source::Rhythm && flash_ > 0) return;
  source_ = source;
  flash_ = trickle ? 0.4F : 1;
}

void EnergyGauge::react(const Player& person, const Event& event) {
  const Vec3 strokeSide = person.placement.right() * (person.tail.lastSide == Side::Left ? -1.0F : 1.0F);
  switch (event.kind) {
    case EventKind::Stroked:
      if (person.tail.rhythm > kSparkingRhythm && person.drive.energy < kFullEnergy) earn(Source::Rhythm, strokeSide);
      break;
    case EventKind::OnBeat:
      onBeat_ = 1;
      earn(Source::Beat, strokeSide);
      break;
    case EventKind::KillRewarded: earn(Source::Kill, event.position - person.position()); break;
    case EventKind::AtpEaten:
    case EventKind::SecretFound:
    case EventKind::GlandWoken: earn(Source::Food, -person.placement.up()); break;
    case EventKind::Charged: sinceCharged_ = 0; break;
    case EventKind::Dashed: ++dashes_; break;
    case EventKind::OutOfEnergy: refused_ = 1; break;
    default: break;
  }
}

void EnergyGauge::watch(const Level& level, const State& state, const Events& events) {
  const Player& person = state.person();
  for (float* signal : {&flash_, &onBeat_, &refused_}) *signal = fadedToward(*signal, false, kEnergyFlashSeconds);
  for (Spark& spark : sparks_) spark.flown += kTickSeconds / kSparkFlightSeconds;
  std::erase_if(sparks_, [](const Spark& spark) { return spark.flown >= 1; });
  sinceCharged_ += kTickSeconds;
  if (state.tick % kTicksBetweenSparks == 0 && person.drive.energy < kFullEnergy) {
    if (person.drive.skimming) {
      const auto wall = nearestWall(*level.world, {person.position(), person.radius + tuning::energy::kSkimGap});
      earn(Source::Skim, wall ? -wall->normal : -kUp);
    }
    if (person.drive.drafting) earn(Source::Slipstream, person.placement.up());
  }
  for (const Event& event : events) react(person, event);
  const bool news = sinceCharged_ < kDashPromptSeconds || dashes_ < kDashesToLearn;
  prompt_ = fadedToward(prompt_, person.drive.energy >= tuning::dash::kCost && news && !person.stuck, 0.25F);
}

void EnergyGauge::drawArc(Canvas& canvas, const FrameState& frameState, Vec2 centre) const {
  const float energy = frameState.state.person().drive.energy;
  const Colour flash = energyLook(source_).colour;
  for (int part = 0; static_cast<float>(part) * tuning::dash::kCost < kFullEnergy; ++part) {
    const float low = static_cast<float>(part) * tuning::dash::kCost;
    const float high = std::min(low + tuning::dash::kCost, kFullEnergy);
    const float from = energyAngle(low) + kEnergyNotch;
    const float to = energyAngle(high) - kEnergyNotch;
    const bool whole = energy >= high;
    const Colour track = glm::mix(faded(ink::kText, 0.2F), ink::kDanger, part == 0 ? refused_ : 0);
    canvas.add(Canvas::Arc{centre, kEnergyRadius, kEnergyWidth + 2, faded(ink::kPanel, 0.5F), from, to});
    canvas.add(Canvas::Arc{centre, kEnergyRadius, kEnergyWidth - 2, track, from, to});
    if (energy <= low) continue;
    const float end = whole ? to : glm::mix(from, to, (energy - low) / (high - low));
    const Colour colour = whole ? kChargedInk : glm::mix(faded(ink::kText, 0.75F), flash, std::min(2 * flash_, 1.0F));
    const Colour glow = whole ? faded(kChargedInk, 0.15F + 0.3F * frameState.pulse()) : faded(flash, 0.6F * flash_);
    canvas.add(Canvas::Arc{centre, kEnergyRadius, kEnergyWidth + 4, glow, from, end, 6});
    canvas.add(Canvas::Arc{centre, kEnergyRadius, whole ? kEnergyWidth : kEnergyWidth - 2, colour, from, end});
  }
}

void EnergyGauge::drawWords(Canvas& canvas, const FrameState& frameState, Vec2 centre) const {
  if (const EnergySourceLook& look = energyLook(source_); look.word != nullptr && flash_ > 0) {
    Canvas::Text word = hudLabel(look.word, centre + clockwise(-kEnergyHalfAngle) * kEnergyRadius - Vec2(14, 6),
                                 faded(look.colour, std::min(1.6F * flash_, 0.9F)));
    word.align = Canvas::Align::Right;
    word.size = 15;
    const float width = 11 * static_cast<float>(word.text.size());
    drawShade(canvas, word.position - Vec2(width / 2, 0), {width + 8, 18}, 0.6F * word.colour.a);
    canvas.add(std::move(word));
  }
  if (prompt_ <= 0) return;
  const std::string key = withKeyLabels("{dash}", frameState.viewParams.keyLabels);
  const Vec2 size{8 * static_cast<float>(key.size()) + 12, 20};
  const Vec2 cap = centre + clockwise(kEnergyHalfAngle) * kEnergyRadius + Vec2(14 + size.x / 2, -6);
  const std::size_t first = canvas.shapes.size();
  canvas.add(Canvas::Box{cap - size / 2.0F, size, faded(kChargedInk, 0.9F), 5});
  canvas.add(
      Canvas::Text{key, cap, 14, Colour(Vec3(ink::kPanel), 1), Canvas::Align::Centre, Canvas::Font::Bold, size.x});
  canvas.add(hudLabel("DASH", cap - Vec2(0, 21), kChargedInk));
  fadeShapes(canvas, first, prompt_);
}

void EnergyGauge::drawBeat(Canvas& canvas, const FrameState& frameState, Vec2 centre) const {
  const Colour colour = energyLook(Source::Beat).colour;
  const float secondsLeft =
      (1 - static_cast<float>(glm::fract(frameState.heartbeats))) * frameState.level.heartbeatSeconds;
  const float away = std::min(secondsLeft / kBeatMarkSeconds, 1.0F);
  const float radius = kBeatMarkRadius + kBeatMarkTravel * away;
  for (const float side : {0.5F * kPi, 1.5F * kPi}) {
    const float half = 7 / radius;
    canvas.add(Canvas::Arc{centre, radius, 3, faded(colour, 0.9F * (1 - away)), side - half, side + half});
    if (onBeat_ > 0)
      canvas.add(
          Canvas::Arc{centre, kBeatMarkRadius + 2, 7, faded(colour, onBeat_ * onBeat_), side - 0.5F, side + 0.5F, 4});
  }
  const int streak = frameState.state.person().drive.streak;
  for (int pip = 0; streak > 0 && pip < tuning::energy::kMaxStreak; ++pip) {
    const float angle = 0.26F * (static_cast<float>(pip) - (tuning::energy::kMaxStreak - 1) / 2.0F);
    canvas.add(Canvas::Disc{centre + clockwise(angle) * (kEnergyRadius - 14),
                            pip + 1 == streak ? 2.6F + 1.6F * onBeat_ : 2.6F,
                            pip < streak ? colour : faded(ink::kText, 0.22F)});
  }
}

void EnergyGauge::draw(Frame& frame, const FrameState& frameState, Vec2 centre) const {
  Canvas& canvas = frame.canvas;
  drawArc(canvas, frameState, centre);
  drawBeat(canvas, frameState, centre);
  drawWords(canvas, frameState, centre);
  const Vec2 tip = centre + clockwise(energyAngle(frameState.state.person().drive.energy)) * kEnergyRadius;
  for (const Spark& spark : sparks_) {
    const EnergySourceLook& look = energyLook(spark.source);
    const Vec2 start = centre + bearingOf(frame, spark.origin) * look.distance;
    const float flown = std::max(0.0F, spark.flown - frameState.lag / kSparkFlightSeconds);
    canvas.add(Canvas::Disc{glm::mix(start, tip, glm::smoothstep(0.0F, 1.0F, flown)), look.size,
                            faded(look.colour, std::min(3 * flown, 0.9F)), 1});
  }
}

}  // namespace zygote::voyage
