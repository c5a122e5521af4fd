#include "game/voyage/view/scene_builder.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

namespace zygote::voyage {
namespace {

constexpr float kFaintestOpacity = 0.01F;
constexpr float kOpacityInTheWay = 0.3F;
/// Sizes, as a sprite's radius over its depth, between which it fades away.
constexpr float kLargeSprite = 0.4F;
constexpr float kMaxSprite = 0.75F;

}  // namespace

Actor& SceneBuilder::actor(const Figure& figure, const Placement& placement, Vec3 scale) const {
  return frame.addActor(figure, glm::scale(placement.matrix(), scale));
}

void SceneBuilder::sprite(Sprite sprite) const {
  const float depth = glm::dot(sprite.position - eye().position, eye().forward());
  if (depth <= 0 || (sprite.fogged && depth > viewParams.farPlane)) return;
  sprite.colour.a *= 1 - glm::smoothstep(kLargeSprite, kMaxSprite, sprite.radius / depth);
  if (sprite.colour.a > kFaintestOpacity) frame.sprites.push_back(sprite);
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

}  // namespace zygote::voyage
