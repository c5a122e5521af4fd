#include "game/voyage/view/scene_builder.hpp"

#include <algorithm>

#include "game/common/entity.hpp"
#include "scene/transforms.hpp"

namespace zygote::voyage {
namespace {

constexpr float kFaintestOpacity = 0.01F;
constexpr float kOpacityInTheWay = 0.3F;
/// Sizes, as a sprite's radius over its depth, between which it fades away.
constexpr float kLargeSprite = 0.4F;
constexpr float kMaxSprite = 0.75F;
/// The same, of its streak.
constexpr float kLongStreak = 0.5F;
constexpr float kMaxStreak = 1;
/// A glow is bright only near its middle, so the pieces of a line are drawn this many times as long as they are.
constexpr float kPieceOverlap = 3.2F;

}  // namespace

bool SceneBuilder::isInView(const Sphere& sphere) const {
  return viewParams.cull ? frame.camera.classify(sphere) != Containment::Outside : isNear(sphere);
}

float SceneBuilder::within(float range, Vec3 point) const {
  return 1 - glm::smoothstep(0.7F * range, range, rangeTo(point));
}

Actor& SceneBuilder::actor(const Figure& figure, const Placement& placement, Vec3 scale) const {
  return frame.addActor(figure, glm::scale(placement.matrix(), scale));
}

Actor& SceneBuilder::animated(const Figure& figure, const Placement& placement, float scale, double cycles) const {
  Entity entity(Body::restingAt(placement), figure, 1);
  entity.offset = scaled(Vec3(scale));
  entity.playCycles(static_cast<float>(glm::fract(cycles)));
  return entity.addTo(frame);
}

void SceneBuilder::sprite(Sprite sprite) const {
  const float depth = glm::dot(sprite.position - eye().position, eye().forward());
  if (depth <= 0 || (sprite.fogged && depth > farPlane)) return;
  sprite.colour.a *= 1 - glm::smoothstep(kLargeSprite, kMaxSprite, sprite.radius / depth);
  // A streak that reaches toward the lens would be smeared across the whole picture.
  sprite.colour.a *= 1 - glm::smoothstep(kLongStreak, kMaxStreak, glm::length(sprite.streak) / depth);
  if (sprite.colour.a > kFaintestOpacity) frame.sprites.push_back(sprite);
}

void SceneBuilder::signal(Sprite sprite) const {
  sprite.colour.a *= within(farPlane, sprite.position);
  sprite.fogged = false;
  this->sprite(sprite);
}

void SceneBuilder::thread(Vec3 from, Vec3 to, float radius, Colour colour) const {
  const Vec3 middle = (from + to) / 2.0F;
  const float clear = clearOfLens({middle, glm::distance(from, to) + radius});
  sprite({.position = middle,
          .radius = radius,
          .colour = faded(colour, clear),
          .radiance = 0.6F,
          .streak = (to - from) * kPieceOverlap});
}

void SceneBuilder::hoop(const Placement& placement, float radius, float thickness, Colour colour) const {
  constexpr int kPieces = 32;
  Vec3 from = onHoop(placement, radius, 0);
  for (int piece = 1; piece <= kPieces; ++piece) {
    const Vec3 to = onHoop(placement, radius, kTau * static_cast<float>(piece) / kPieces);
    const Vec3 middle = (from + to) / 2.0F;
    signal({.position = middle,
            .radius = thickness,
            .colour = faded(colour, clearOfLens({middle, 2 * thickness})),
            .radiance = 0.4F,
            .streak = (to - from) * kPieceOverlap});
    from = to;
  }
}

void SceneBuilder::comet(Vec3 head, Vec3 tail, float radius, Colour colour) const {
  const Vec3 middle = glm::mix(head, tail, 0.45F);
  colour.a *= clearOfLens({middle, glm::distance(head, tail) / 2 + radius});
  sprite({middle, radius, faded(colour, 0.5F), SpriteImage::Mote, 0, 0.7F, (head - tail) * 1.2F});
  sprite({head, 1.3F * radius, colour, SpriteImage::Mote, 0, 0.7F, (head - tail) * 0.12F});
}

void SceneBuilder::glow(Vec3 position, float radius, Colour colour) const {
  sprite({.position = position, .radius = radius, .colour = colour});
}

void SceneBuilder::haze(Vec3 position, float radius, Colour colour) const {
  sprite({.position = position, .radius = radius, .colour = colour, .image = SpriteImage::Cloud});
}

void SceneBuilder::shade(const Sphere& body, float opacity) const {
  const Vec3 behind = body.centre + directionOr(body.centre - eye().position, kForward) * body.radius;
  sprite({.position = behind,
          .radius = 3 * body.radius,
          .colour = {0, 0, 0, opacity},
          .image = SpriteImage::Cloud,
          .radiance = 0});
}

void SceneBuilder::light(Vec3 position, Colour colour, float reach) const {
  if (frame.camera.classify({position, reach}) == Containment::Outside) return;
  frame.lights.push_back({position, Vec3(colour) * colour.a, reach});
}

float SceneBuilder::clearOfView(const Sphere& body) const {
  const float toPlayer = std::max(glm::distance(eye().position, player.position), 1.0F);
  const float share = glm::distance(eye().position, body.centre) / toPlayer;
  return clearOfLens(body) * glm::mix(kOpacityInTheWay, 1.0F, glm::smoothstep(0.65F, 0.92F, share));
}

float SceneBuilder::clearOfLens(const Sphere& sphere) const {
  return glm::smoothstep(0.3F, 3.5F, glm::distance(eye().position, sphere.centre) - sphere.radius);
}

Vec3 onHoop(const Placement& hoop, float radius, float angle) {
  return hoop.position + hoop.orientation * Vec3(std::cos(angle), std::sin(angle), 0) * radius;
}

}  // namespace zygote::voyage
