#include "game/voyage/view/trails.hpp"

#include <algorithm>

#include "game/voyage/rules/tuning.hpp"
#include "game/voyage/view/palette.hpp"

namespace zygote::voyage {
namespace {

constexpr int kTicksToAMark = 3;
constexpr std::size_t kSwimmerMarks = 18;
constexpr std::size_t kShotMarks = 10;
constexpr float kLongestStep = 12;  ///< A body that went further between two marks was put there.
constexpr float kSlipstreamRange = 75;

void extendTrack(std::deque<Vec3>& track, Vec3 position, std::size_t marks) {
  if (!track.empty() && glm::distance(track.front(), position) > kLongestStep) track.clear();
  track.push_front(position);
  if (track.size() > marks) track.pop_back();
}

/// It thins and fades toward its old end.
void paintTrack(const SceneBuilder& scene, const std::deque<Vec3>& track, float radius, Colour colour) {
  const float sinceMark =
      (static_cast<float>(scene.state.tick % kTicksToAMark) + scene.viewParams.blend) / kTicksToAMark;
  for (std::size_t mark = 1; mark < track.size(); ++mark) {
    const float marksAgo = static_cast<float>(mark - 1) + sinceMark;
    const float left = 1 - marksAgo / static_cast<float>(track.size());
    const float opacity = left * std::min(marksAgo, 1.0F) * scene.clearOfView({track[mark], radius});
    const float width = radius * (0.4F + 0.6F * left) + scene.rangeTo(track[mark]) / 250;
    scene.thread(track[mark - 1], track[mark], width, faded(colour, opacity));
  }
}

/// A sleeve of streaks, as long and as wide as the water that the rules reward.
void paintSlipstream(const SceneBuilder& scene, const Player& leader, Random random) {
  constexpr int kStreaks = 26;
  const Vec3 head = leader.blended(scene.viewParams.blend).position;
  const float fast = glm::smoothstep(-2.0F, 1.0F, glm::length(leader.velocity) - tuning::energy::kMinSpeed);
  const float strength = fast * scene.within(kSlipstreamRange, head);
  if (strength <= 0) return;
  const Vec3 heading = directionOr(leader.motion(), leader.forward());
  const Vec3 fromPerson = head - scene.player.position;
  const float lead = glm::dot(fromPerson, heading);
  const bool used = scene.state.person().drive.drafting && lead > 0 && lead < tuning::energy::kSlipstreamLength &&
                    glm::length(fromPerson - heading * lead) < 1.2F * tuning::energy::kSlipstreamRadius;
  const Colour colour = used ? hue::kEnergy : faded(glm::mix(hue::of(leader), hue::kWhite, 0.5F), 0.3F);
  for (int streak = 0; streak < kStreaks; ++streak) {
    const float back = glm::fract(random.unit() + 1.1F * scene.seconds);
    const Placement section{head - heading * (back * tuning::energy::kSlipstreamLength), facing(heading)};
    const float width = tuning::energy::kSlipstreamRadius * std::sqrt(std::min(1.0F, 3 * back));
    const Vec3 place = onHoop(section, width, kTau * static_cast<float>(streak) / kStreaks);
    scene.thread(place, place + heading * 1.5F, used ? 0.24F : 0.16F, faded(colour, strength * std::sin(kPi * back)));
  }
}

bool leavesTrail(const Shot& shot) {
  return shot.shooter == Shooter::Sperm || shot.shooter == Shooter::Macrophage || shot.target != kNoId;
}

}  // namespace

void Trails::watch(const State& state) {
  if (state.tick % kTicksToAMark != 0) return;
  players_.resize(state.players.size());
  for (std::size_t index = 0; index < players_.size(); ++index)
    extendTrack(players_[index], state.players[index].position(), kSwimmerMarks);
  std::erase_if(shots_,
                [&](const auto& entry) { return std::ranges::count(state.shots, entry.first, &Shot::id) == 0; });
  for (const Shot& shot : state.shots) {
    if (leavesTrail(shot)) extendTrack(shots_[shot.id], shot.position, kShotMarks);
  }
}

void Trails::paint(const SceneBuilder& scene) const {
  const State& state = scene.state;
  for (std::size_t index = 0; index < std::min(players_.size(), state.players.size()); ++index) {
    const Player& player = state.players[index];
    if (!player.isSwimming() || !scene.isNear(player.sphere())) continue;
    const float dashing = std::min(1.0F, 4 * (player.drive.dashLeft + player.drive.dodgeLeft));
    const float strength = (player.opponent ? std::min(paceOf(player), 1.0F) : dashing) * presenceBesideFusion(scene);
    paintTrack(scene, players_[index], 0.5F + 0.7F * dashing, faded(hue::of(player), 0.75F * strength));
    if (player.opponent) paintSlipstream(scene, player, Random(index));
  }
  for (const Shot& shot : state.shots) {
    const auto track = shots_.find(shot.id);
    if (track != shots_.end()) paintTrack(scene, track->second, 0.2F + 0.9F * shot.radius, hue::of(shot.shooter));
  }
}

}  // namespace zygote::voyage
