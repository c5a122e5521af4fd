#include "game/mayari/view/player_rig.hpp"

#include <algorithm>

#include "game/mayari/rules/tuning.hpp"
#include "game/mayari/view/palette.hpp"
#include "game/mayari/view/props.hpp"

namespace zygote::mayari {
namespace {

constexpr float kHeight = 1.9F;
constexpr float kMaxLength = 4;
constexpr float kBlendRate = 11;
constexpr double kStepSeconds = 0.23;
constexpr float kLeanPerTurn = 0.08F;
constexpr float kLandingSquash = 0.22F;
/// The r of X-Toon's |n.v|^r.
constexpr float kDayExponent = 0.45F;
constexpr float kNightExponent = 1.3F;

/// Stands a stranger's model on the origin, at her size.
Mat4 fitOf(const Model& model) {
  const std::vector<Mat4> placed = model.placed();
  Vec3 min = model.bounds.centre;
  Vec3 max = min;
  for (std::size_t node = 0; node < placed.size(); ++node) {
    for (const Vec3 vertex : model.placedVertices(node, placed)) {
      min = glm::min(min, vertex);
      max = glm::max(max, vertex);
    }
  }
  const Vec3 size = max - min;
  const float scale = 1 / std::max({size.y / kHeight, size.x / kMaxLength, size.z / kMaxLength, 1e-9F});
  return standing(Vec3(0), kPi, Vec3(scale)) * standing(-atHeight(onMap(min + max) / 2.0F, min.y));
}

}  // namespace

PlayerRig::PlayerRig(Model rig, bool own) : fit_(own ? Mat4(1) : fitOf(rig)) {
  for (SceneNode& node : rig.nodes) node.material.specular = Vec3(0);  // Highlights would look like plastic.
  model_ = std::make_shared<const Model>(std::move(rig));
}

void PlayerRig::follow(const State& state) {
  const Player& player = state.player();
  const float blend = easing(kBlendRate, kTickSeconds);
  const float pace = glm::dot(player.ownVelocity(), player.body().forward()) / movement::kRunSpeed;
  const bool aloft = player.floating() || player.ticksAloft() > movement::kGraceTicks / 2 || state.wonAt();
  const float turning = std::abs(player.turnSpeed()) / movement::kTurnSpeed;
  walking_ = glm::mix(walking_, std::min(1.0F, 2 * std::abs(pace) + 0.5F * turning), blend);
  floating_ = glm::mix(floating_, aloft ? 1.0F : 0.0F, blend);
  lean_ = glm::mix(lean_, player.turnSpeed() * kLeanPerTurn * std::clamp(pace, -1.0F, 1.0F), blend);
  squash_ = wasAloft_ && !aloft ? kLandingSquash : squash_ * (1 - blend);
  wasAloft_ = aloft;

  strideRate_ = std::copysign(std::clamp(std::abs(pace), 0.6F, 2.0F), pace + 0.05F);
  const double before = std::floor(strideSeconds_ / kStepSeconds);
  strideSeconds_ += strideRate_ * kTickSeconds;
  stepped_ = !aloft && walking_ > 0.4F && std::floor(strideSeconds_ / kStepSeconds) != before;
}

const Clip* PlayerRig::clipOrFirst(std::string_view name) const {
  const Clip* const clip = model_->findClip(name);
  return clip || model_->clips.empty() ? clip : model_->clips.data();
}

Entity PlayerRig::entity(const Body& body, double seconds, float blend) const {
  Entity entity(body, model_, blend);
  entity.placement.position -= kUp * movement::kRadius;
  entity.velocity = body.velocity;
  entity.play(clipOrFirst("idle"), seconds, 1);
  entity.play(clipOrFirst("walk"), strideSeconds_ - (1 - blend) * strideRate_ * kTickSeconds, walking_);
  entity.play(clipOrFirst("float"), seconds, floating_);
  entity.play(model_->findClip("tail"), seconds, 1);

  const NodePose posture{Vec3(0), glm::angleAxis(lean_, -kForward),
                         Vec3(1 + squash_ / 2, 1 - squash_, 1 + squash_ / 2)};
  entity.offset = posture.matrix() * fit_;
  return entity;
}

Entity PlayerRig::drifting(const Placement& where, double seconds) const {
  Entity entity(Body::restingAt({where.position - kUp * movement::kRadius, where.orientation}), model_, 1);
  entity.play(clipOrFirst("float"), seconds);
  entity.play(model_->findClip("tail"), seconds);
  entity.offset = fit_;
  return entity;
}

Actor& PlayerRig::addTo(Frame& frame, const Entity& entity, float darkness) {
  Actor& actor = entity.addTo(frame);
  actor.toon.exponent = glm::mix(kDayExponent, kNightExponent, darkness);
  actor.tint = {glm::mix(Vec3(1.25F, 1.22F, 1), Vec3(2.3F, 2, 1.15F), darkness), 1};
  actor.flash = Vec3(0.06F, 0.1F, 0.12F) * darkness;
  actor.keepDetail = true;
  return actor;
}

}  // namespace zygote::mayari
