#include "game/voyage/view/jet_look.hpp"

#include <algorithm>

#include "game/voyage/rules/water.hpp"
#include "game/voyage/view/palette.hpp"

namespace zygote::voyage {
namespace {

constexpr float kJetStretch = 24;  ///< A jet is culled in pieces this long.
constexpr float kStreakSpacing = 0.6F;
/// Streaks outrun the water, so that they still pass a swimmer who rides it at full speed.
constexpr float kStreakLead = 26;
constexpr float kFullDetailRange = 45;  ///< Further off, there are fewer streaks, and larger.
constexpr float kJetEndFade = 8;
constexpr float kTuftSpacing = 6;
constexpr float kTuftRange = 62;
constexpr Vec2 kTuftHeights{4, 8};

/// One piece of a jet, between two distances along it.
struct JetStretch {
  const Jet& jet;
  float from;
  float to;
  float presence;

  /// The numbers of those of a row of things, `spacing` apart and moved on by `shift`, that lie in it.
  std::pair<int, int> slots(float spacing, float shift) const {
    return {static_cast<int>(std::ceil((from - shift) / spacing)), static_cast<int>(std::ceil((to - shift) / spacing))};
  }
  Placement sectionAt(float along) const { return {jet.path.at(along), facing(jet.path.directionAt(along))}; }
  float strengthAt(float along) const {
    if (jet.path.isLoop()) return presence;
    return presence * glm::smoothstep(0.0F, kJetEndFade, std::min(along, jet.path.length() - along));
  }
};

/// Water that runs against the way that the player faces is warm.
Colour colourOfStream(const SceneBuilder& scene, Vec3 direction) {
  return glm::mix(hue::kStream, hue::kAdverseStream,
                  glm::smoothstep(0.2F, 0.7F, -glm::dot(direction, scene.player.forward())));
}

void paintStreaks(const SceneBuilder& scene, const JetStretch& stretch) {
  const Jet& jet = stretch.jet;
  const float shift = (jet.speed + kStreakLead) * scene.seconds;
  const auto [first, last] = stretch.slots(kStreakSpacing, shift);
  for (int slot = first; slot < last; ++slot) {
    Random random(static_cast<std::uint64_t>(slot));
    const float along = static_cast<float>(slot) * kStreakSpacing + shift;
    const float range = std::max(scene.rangeTo(jet.path.at(along)), 1.0F);
    const float kept = std::min(1.0F, 8 * (kFullDetailRange / range - random.unit()));
    if (kept <= 0) continue;
    const Placement section = stretch.sectionAt(along);
    // Most run near its edge, which outlines it and leaves the view clear for one who rides it.
    const float offAxis = jet.radius * random.between(0.55F, 0.9F);
    const Vec3 place = onHoop(section, offAxis, kTau * random.unit());
    const float length = random.between(3, 6) + range / 12;
    scene.comet(place, place - section.forward() * length, 0.07F + scene.rangeTo(place) / 260,
                faded(colourOfStream(scene, section.forward()),
                      kept * stretch.strengthAt(along) * (1 - 0.45F * scene.state.person().inJet)));
  }
}

/// A wave runs along the row of tufts, the way that they drive the water.
void paintTufts(const SceneBuilder& scene, const JetStretch& stretch) {
  const auto [first, last] = stretch.slots(kTuftSpacing, 0);
  for (int slot = first; slot < last; ++slot) {
    const float along = static_cast<float>(slot) * kTuftSpacing;
    const Placement section = stretch.sectionAt(along);
    Vec3 root = section.position + section.right() * (stretch.jet.radius * (slot % 2 == 0 ? 0.45F : -0.45F));
    const WaterColumn water = scene.level.world->waterAt(root.x, root.z);
    const bool onFloor = section.position.y <= water.middle() + 1;
    root.y = onFloor ? water.floor : water.ceiling;
    const float height = std::clamp(std::abs(section.position.y - root.y), kTuftHeights.x, kTuftHeights.y);
    const float grown = scene.within(kTuftRange, root) * stretch.presence;
    if (grown <= 0 || water.depth() < height || !scene.isInView({root, height})) continue;
    const Vec3 up = onFloor ? kUp : -kUp;
    Actor& tuft = scene.animated(scene.models[Role::Cilia], {root, facing(section.forward(), up)}, height * grown,
                                 1.6F * scene.seconds - along / 40);
    tuft.tint.a = scene.clearOfLens({root + up * (height / 2), height / 2});
    tuft.castsShadow = false;
  }
}

}  // namespace

void paintJets(const SceneBuilder& scene) {
  for (const Jet& jet : scene.level.jets) {
    const float presence = presenceOf(scene.state, jet.phases);
    const int pieces = presence > 0 ? static_cast<int>(std::ceil(jet.path.length() / kJetStretch)) : 0;
    for (int piece = 0; piece < pieces; ++piece) {
      const float from = static_cast<float>(piece) * kJetStretch;
      const JetStretch stretch{jet, from, std::min(from + kJetStretch, jet.path.length()), presence};
      const float middle = (stretch.from + stretch.to) / 2;
      const Vec3 centre = jet.path.at(middle);
      if (!scene.isInView({centre, kJetStretch + jet.radius})) continue;
      paintStreaks(scene, stretch);
      if (jet.cilia && scene.rangeTo(centre) < kTuftRange + kJetStretch) paintTufts(scene, stretch);
      // From far off, the streaks merge into a pale band.
      const float afar = glm::smoothstep(40.0F, 90.0F, scene.rangeTo(centre) - jet.radius);
      scene.sprite({.position = centre,
                    .radius = 1.3F * jet.radius,
                    .colour = faded(colourOfStream(scene, jet.path.directionAt(middle)), 0.2F * afar * presence),
                    .image = SpriteImage::Cloud,
                    .streak = jet.path.directionAt(middle) * (1.5F * kJetStretch)});
    }
  }
}

}  // namespace zygote::voyage
