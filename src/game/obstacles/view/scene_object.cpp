#include "game/obstacles/view/scene_object.hpp"

namespace zygote::obstacles {
namespace {

constexpr float kDistant = 32;
constexpr float kHaloSize = 3.2F;

/// What an object hands down to its children.
struct Inheritance {
  Mat4 now{1};
  Mat4 earlier{1};
  Colour tint{1};
  Vec3 flash{0};
  bool castsShadow = true;
};

void drawTree(const SceneObject& object, Frame& frame, const Snapshot& now, const Snapshot& earlier, Inheritance own) {
  own.now *= object.transform;
  own.earlier *= object.transform;
  for (const Animation& animation : object.animations) {
    const Mat4 motion = animation(now);
    if (motion == kHidden) return;
    const Mat4 earlierMotion = animation(earlier);
    own.now *= motion;
    own.earlier *= earlierMotion == kHidden ? motion : earlierMotion;
  }
  own.tint *= object.tint;
  own.flash += object.flash;
  own.castsShadow = own.castsShadow && object.castsShadow;

  if (object.model) {
    const bool isDistant = glm::distance(Vec3(own.now[3]), frame.camera.placement().position) > kDistant;
    Actor& actor = frame.addActor(isDistant && object.distantModel ? object.distantModel : object.model, own.now);
    const auto elapsed = static_cast<float>(now.seconds - earlier.seconds);
    if (elapsed > 0) actor.velocity = Vec3((own.now - own.earlier) * Vec4(object.model->bounds.centre, 1)) / elapsed;
    actor.tint = own.tint;
    actor.flash = own.flash;
    actor.castsShadow = own.castsShadow;
    if (object.halo.a > 0) {
      frame.sprites.push_back(
          {own.now[3], kHaloSize * object.model->bounds.radius * glm::length(own.now[0]), object.halo});
    }
  }
  for (const SceneObject& child : object.children) drawTree(child, frame, now, earlier, own);
}

float angleAt(const Snapshot& snapshot, float rate, float phase) {
  return kTau * static_cast<float>(std::fmod(snapshot.seconds * rate + phase, 1));
}

}  // namespace

void SceneObject::draw(Frame& frame, const Snapshot& now, const Snapshot& earlier, Colour overallTint) const {
  drawTree(*this, frame, now, earlier, {.tint = overallTint, .castsShadow = overallTint.a >= 1});
}

Animation spin(Vec3 axis, float rate, float phase) {
  return [=](const Snapshot& snapshot) { return turned(angleAt(snapshot, rate, phase), axis); };
}

Animation bob(Vec3 reach, float rate, float phase) {
  return [=](const Snapshot& snapshot) { return moved(reach * std::sin(angleAt(snapshot, rate, phase))); };
}

Animation sway(Vec3 axis, float angle, float rate, float phase) {
  return [=](const Snapshot& snapshot) { return turned(angle * std::sin(angleAt(snapshot, rate, phase)), axis); };
}

Animation hinge(Vec3 pivot, Vec3 axis, std::function<float(const Snapshot&)> angle) {
  return [pivot, axis, angle = std::move(angle)](const Snapshot& snapshot) {
    return moved(pivot) * turned(angle(snapshot), axis) * moved(-pivot);
  };
}

Mat4 stretched(float share) {
  const float girth = 1 / std::sqrt(1 + share);
  return scaled({girth, 1 + share, girth});
}

}  // namespace zygote::obstacles
