#include "game/voyage/view/energy_look.hpp"

#include <algorithm>

#include "game/voyage/rules/tuning.hpp"
#include "game/voyage/view/palette.hpp"

namespace zygote::voyage {
namespace {

constexpr float kRingSeconds = 0.45F;
constexpr float kRingDelay = 0.06F;    ///< Between the rings of one streak.
constexpr float kEchoStrength = 0.3F;  ///< Of those after the first.
constexpr float kFirstRingRadius = 1.4F;
constexpr float kRingGrowth = 0.55F;  ///< For each beat of the streak.
constexpr float kSparkFlight = 0.55F;
constexpr float kSparkDelay = 0.025F;
constexpr int kSparksOfAtp = 3;
constexpr int kSparksOfAKill = 10;
constexpr int kSparksOfATreasure = 24;

/// Lines that rush past the edges of the picture.
void paintDash(const SceneBuilder& scene, float strength) {
  constexpr int kLines = 60;
  constexpr float kTunnelLength = 34;
  Random random(kLines);
  for (int line = 0; line < kLines; ++line) {
    const float passed = glm::fract(random.unit() + 2.6F * scene.seconds);
    const Vec3 forward = scene.player.forward();
    const Placement section{scene.eye().position + forward * (9 + kTunnelLength * (1 - passed)),
                            scene.player.orientation};
    const float radius = random.between(6, 13);
    scene.sprite({.position = onHoop(section, radius, kTau * static_cast<float>(line) / kLines),
                  .radius = 0.11F,
                  .colour = faded(glm::mix(hue::kSelf, hue::kWhite, 0.6F), strength * std::sqrt(passed)),
                  .image = SpriteImage::Mote,
                  .streak = forward * 7.0F});
  }
}

/// The bubble within which shots are turned back.
void paintDodge(const SceneBuilder& scene, float left) {
  const float radius = 0.85F * tuning::dash::kParryRadius * (1 - 0.6F * std::pow(left, 6.0F));
  const Colour colour = faded(glm::mix(hue::kSelf, hue::kWhite, left), std::min(1.0F, 2 * left));
  scene.sprite({.position = scene.player.position, .radius = radius, .colour = colour, .image = SpriteImage::Bubble});
  scene.light(scene.player.position, faded(hue::kSelf, left), 22);
}

/// A hot spot that runs along the wall, and the sparks that leap from it to the head.
void paintSkim(const SceneBuilder& scene, Vec3 toWall) {
  constexpr int kArcs = 5;
  const Vec3 head = scene.player.position;
  scene.glow(head + toWall * 0.8F, 2 + 0.5F * scene.wave(9), faded(hue::kEnergy, 0.8F));
  scene.light(head + toWall * 0.4F, faded(hue::kEnergy, 0.8F), 11);
  Random random(kArcs);
  for (int arc = 0; arc < kArcs; ++arc) {
    const Vec3 root = head + toWall + scene.player.forward() * random.between(0, 4) + random.inBall();
    const float flown = glm::fract(random.unit() + 3.5F * scene.seconds);
    scene.comet(glm::mix(root, head, flown), glm::mix(root, head, 0.6F * flown), 0.15F, hue::kEnergy);
  }
}

}  // namespace

void EnergyLook::watch(const Level& level, const State& state, const Events& events) {
  const Player& person = state.person();
  for (Ring& ring : rings_) ring.age += kTickSeconds;
  for (Spark& spark : sparks_) spark.age += kTickSeconds;
  std::erase_if(rings_, [](const Ring& ring) { return ring.age >= kRingSeconds; });
  std::erase_if(sparks_, [](const Spark& spark) { return spark.age >= kSparkFlight; });
  for (const Event& event : events) {
    const Vec3 offset = event.position - person.position();
    switch (event.kind) {
      case EventKind::OnBeat:
        for (int beat = 0; beat < event.index; ++beat) {
          rings_.push_back({kFirstRingRadius + kRingGrowth * static_cast<float>(event.index - 1 - beat),
                            -kRingDelay * static_cast<float>(beat), beat == 0 ? 0.8F : kEchoStrength});
        }
        break;
      case EventKind::AtpEaten: release(offset, kSparksOfAtp); break;
      case EventKind::KillRewarded: release(offset, kSparksOfAKill); break;
      case EventKind::SecretFound:
      case EventKind::GlandWoken: release(offset, kSparksOfATreasure); break;
      default: break;
    }
  }
  skimmed_.reset();
  if (person.drive.skimming)
    skimmed_ = nearestWall(*level.world, {person.position(), person.radius + 2 * tuning::energy::kSkimGap});
}

void EnergyLook::release(Vec3 offset, int sparks) {
  for (int spark = 0; spark < sparks; ++spark) {
    const Vec3 bow = random_.direction() * (2 + 0.12F * glm::length(offset));
    sparks_.push_back({offset, bow, -kSparkDelay * static_cast<float>(spark)});
  }
}

void EnergyLook::paint(const SceneBuilder& scene) const {
  if (scene.state.outcome != Outcome::Playing) return;
  const Vec3 head = scene.player.position;
  for (const Ring& ring : rings_) {
    const float left = 1 - (ring.age - scene.lag) / kRingSeconds;
    if (left > 1) continue;
    scene.sprite({.position = head,
                  .radius = ring.radius * (1 - 0.7F * left * left * left),
                  .colour = faded(hue::kEnergy, ring.strength * left),
                  .image = SpriteImage::Ring,
                  .radiance = 0.6F});
  }
  for (const Spark& spark : sparks_) {
    const float flown = (spark.age - scene.lag) / kSparkFlight;
    if (flown < 0) continue;
    const auto at = [&](float share) { return head + spark.from * (1 - share) + spark.bow * std::sin(kPi * share); };
    const float radius = 0.05F + scene.rangeTo(at(flown)) / 110;
    scene.comet(at(flown), at(std::max(0.0F, flown - 0.12F)), radius, hue::kEnergy);
    if (flown > 0.85F) scene.glow(head, 1.6F, faded(hue::kEnergy, 0.3F));
  }
  const Player& person = scene.state.person();
  if (skimmed_) paintSkim(scene, skimmed_->point - person.position());
  if (person.drive.dashLeft > 0) paintDash(scene, std::min(1.0F, 2 * person.drive.dashLeft / tuning::dash::kSeconds));
  if (person.drive.dodgeLeft > 0) paintDodge(scene, person.drive.dodgeLeft / tuning::dash::kDodgeSeconds);
}

}  // namespace zygote::voyage
