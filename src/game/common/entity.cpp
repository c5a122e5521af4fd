#include "game/common/entity.hpp"

#include "game/input.hpp"

namespace zygote {

Entity::Entity(const Body& body, std::shared_ptr<const Model> shown, float blend)
    : model(std::move(shown)), placement(body.blended(blend)), velocity(body.motion() / kTickSeconds) {}

void Entity::play(const Clip* clip, double seconds, float weight) {
  if (!clip) return;
  if (pose.empty()) pose = model->restPose();
  clip->blendInto(pose, seconds, weight);
}

void Entity::playCycles(float cycles) {
  if (!model->clips.empty()) play(model->clips.data(), cycles * model->clips.front().seconds);
}

Actor& Entity::addTo(Frame& frame) const {
  Actor& actor = frame.addActor(model, placement.matrix() * offset, pose);
  actor.velocity = velocity;
  return actor;
}

}  // namespace zygote
