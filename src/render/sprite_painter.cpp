#include "render/sprite_painter.hpp"

#include <algorithm>

namespace zygote {
namespace {

constexpr float kLeastRadiusInPixels = 1.5F;  ///< A smaller one would twinkle, so it is drawn larger and fainter.
constexpr float kFarthestClipDepth = 0.99999F;

/// A sprite fades as the eye comes within a few of its radii, before it can fill the screen or be cut by the lens.
float nearFade(float depth, float radius) {
  return glm::smoothstep(0.4F + 0.6F * radius, 1.2F + 1.8F * radius, depth);
}

}  // namespace

void SpritePainter::prepare(const Shot& shot) {
  const float unitsPerPixel = 1 / shot.focalLength();
  byDepth_.clear();
  for (const Sprite& sprite : shot.frame.sprites) {
    const float depth = shot.depthOf(sprite.position);
    if (!(sprite.radius > 0 && sprite.colour.a * nearFade(depth, sprite.radius) > 0)) continue;
    const float reach = sprite.radius + kLeastRadiusInPixels * unitsPerPixel * depth + glm::length(sprite.streak);
    if (!sprite.fogged || !shot.isCulled({sprite.position, 2 * reach})) byDepth_.emplace_back(-depth, &sprite);
  }
  std::sort(byDepth_.begin(), byDepth_.end());

  const Mat4 projection = shot.eye().projection();
  const Vec2 toClip{projection[0].x, projection[1].y};
  instances_.records.clear();
  for (const auto& [negativeDepth, sprite] : byDepth_) {
    const float depth = -negativeDepth;
    Vec4 centre = shot.eye().viewProjection() * Vec4(sprite->position, 1);
    if (!sprite->fogged) centre.z = std::min(centre.z, kFarthestClipDepth * centre.w);
    const float radius = std::max(sprite->radius, kLeastRadiusInPixels * unitsPerPixel * depth);
    Vec2 along{std::cos(sprite->turn), std::sin(sprite->turn)};

    // A streak shows as far as it moves the centre across the screen.
    const Vec4 streak = shot.eye().viewProjection() * Vec4(sprite->streak, 0);
    const Vec2 smear = (Vec2(streak) - Vec2(centre) * (streak.w / centre.w)) / toClip;
    const float stretch = glm::length(smear);
    if (stretch > 1e-3F * radius) along = smear / stretch;

    const Vec4 axes{along * (radius + stretch / 2) * toClip, Vec2(-along.y, along.x) * radius * toClip};
    const float opacity = nearFade(depth, sprite->radius) * sprite->radius / radius;
    const float range = sprite->fogged ? glm::distance(sprite->position, shot.eyePosition()) : 0;
    instances_.records.push_back({centre, axes, faded(sprite->colour, opacity),
                                  Vec4(static_cast<int>(sprite->image), sprite->radiance, range, 0)});
  }
  instances_.upload();
  drawn_ = 0;
}

void SpritePainter::drawBeyond(const Shot& shot, float depth) {
  const std::size_t first = drawn_;
  while (drawn_ < byDepth_.size() && -byDepth_[drawn_].first > depth) ++drawn_;
  if (drawn_ == first) return;
  gl::apply(shot.softState());
  device_.picture("sprites", Load::AsData).bind(gl::Unit::Surface);
  device_.programs.use("sprite.vert", "sprite.frag", shot.softFeatures());
  instances_.bind(first);
  device_.drawStrips(4, drawn_ - first);
}

}  // namespace zygote
