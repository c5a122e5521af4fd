#include "game/mayari/view/finale.hpp"

#include <algorithm>

#include "game/mayari/rules/tuning.hpp"
#include "game/mayari/view/palette.hpp"

namespace zygote::mayari {
namespace {

constexpr int kShortFarewellTicks = 200;
/// North, where the moon rises, and well up.
constexpr Vec3 kMoonward{0, 0.34F, -0.94F};
constexpr float kMoonDistance = 260;
constexpr float kMoonRadius = 46;
constexpr float kDepartureSeconds = 2.5F;
/// The camera and the creatures stop this long before the end, and watch her go.
constexpr float kPartingSeconds = 8;
constexpr float kEyeDistance = 15;
constexpr int kMaxShardsShown = 40;

struct Escort {
  Carrier::Kind kind;
  Vec3 offset;
};
constexpr std::array<Escort, 4> kEscorts{{{Carrier::Kind::Whale, {-15, 1, -12}},
                                          {Carrier::Kind::Swan, {-6, -3, 1}},
                                          {Carrier::Kind::Puffer, {13, 5, -20}},
                                          {Carrier::Kind::Whale, {24, 1, -30}}}};

}  // namespace

int farewellTicks(const Valley& valley) {
  if (valley.ending.empty() && valley.farewell.empty()) return kShortFarewellTicks;
  return static_cast<int>(static_cast<float>(valley.ending.size() + 1) * kPageSeconds * kTicksPerSecond);
}

std::optional<Finale> Finale::of(const State& state, float blend) {
  const std::optional<std::int64_t> wonAt = state.wonAt();
  if (!wonAt || state.valley().ending.empty()) return std::nullopt;
  Finale finale;
  finale.start_ = state.player().feet();
  finale.length_ = static_cast<float>(farewellTicks(state.valley())) * kTickSeconds;
  finale.seconds_ = (static_cast<float>(state.ticks() - *wonAt) + blend) * kTickSeconds;
  return finale;
}

Vec3 Finale::pathAt(float seconds) const {
  const float share = std::min(seconds / length_, 1.0F);
  return start_ + kUp * (9 * glm::smoothstep(0.0F, kDepartureSeconds, seconds)) +
         kMoonward * ((kMoonDistance - kMoonRadius) * share * share);
}

Placement Finale::her() const {
  const float twirl = 2 * kTau * glm::smoothstep(0.0F, kDepartureSeconds, seconds_);
  return {pathAt(seconds_), glm::angleAxis(twirl, kUp)};
}

Placement Finale::eye(const Placement& chase) const {
  // It starts ahead of her, looking back at the valley, and comes round behind.
  const float bearing = glm::mix(2.6F, 0.12F, glm::smoothstep(0.1F * length_, 0.6F * length_, seconds_));
  const Vec3 round(std::sin(bearing), -0.2F * std::cos(bearing), std::cos(bearing));
  const float parting = std::max(length_ - kPartingSeconds, kDepartureSeconds);
  const float slowed = std::min(seconds_, parting) + 1 - std::exp(-std::max(seconds_ - parting, 0.0F));
  const float left = glm::smoothstep(0.0F, kDepartureSeconds, seconds_);
  const Vec3 position = glm::mix(chase.position, pathAt(slowed) + round * kEyeDistance, left);
  return {position, glm::slerp(chase.orientation, facing(pathAt(seconds_) + kUp - position), std::min(3 * left, 1.0F))};
}

void Finale::addTo(const SceneBuilder& scene, int shards) const {
  const Vec3 moon = start_ + kUp * 9.0F + kMoonward * kMoonDistance;
  const float risen = glm::smoothstep(0.5F, kDepartureSeconds, seconds_);
  Actor& globe = scene.props.add(scene.frame, Prop::Moon, standing(moon, 0, Vec3(kMoonRadius * risen + 0.1F)), false);
  globe.fogShare = 0;
  globe.keepDetail = true;
  scene.frame.sprites.push_back(
      {moon, 2.6F * kMoonRadius, {kMoonBlue, 0.7F * risen}, SpriteImage::Glow, 0, 1, Vec3(0), false});

  const Vec3 party = pathAt(std::min(seconds_, length_ - kPartingSeconds / 1.3F));
  for (const Escort& escort : kEscorts) {
    const float late = 1 - glm::smoothstep(0.0F, 2 * kDepartureSeconds, seconds_);
    const float bob = 0.7F * std::sin(seconds_ + escort.offset.x);
    const Vec3 at = party + escort.offset * (1 + 3 * late) + kUp * (bob - 60 * late * late);
    addCreature(scene, escort.kind, Placement{at, facing(kMoonward)}.matrix(), true);
  }
  for (int shard = 0; shard < std::min(shards, kMaxShardsShown); ++shard) {
    const auto own = static_cast<float>(shard);
    const float turn = 1.3F * seconds_ + 2.4F * own;
    const Vec3 at = pathAt(std::max(seconds_ - 0.025F * own, 0.0F)) + kUp +
                    Vec3(std::cos(turn), std::sin(turn), 0) * ((2.2F + 0.08F * own) * risen);
    scene.props.add(scene.frame, Prop::Shard, standing(at, turn), false);
    scene.frame.sprites.push_back({at, 1.2F, {kStarGold, 0.5F}});
  }
}

}  // namespace zygote::mayari
