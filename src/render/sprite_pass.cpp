#include "render/sprite_pass.hpp"

#include <algorithm>

namespace zygote {
namespace {

constexpr float kMinRadiusInPixels = 1.5F;  ///< A smaller one would twinkle, so it is drawn larger and fainter.
constexpr float kMaxClipDepth = 0.99999F;

/// A sprite fades as the eye comes within a few of its radii, before it can fill the screen or be cut by the lens.
float nearFade(float depth, float radius) {
  return glm::smoothstep(0.4F + 0.6F * radius, 1.2F + 1.8F * radius, depth);
}

}  // namespace

void SpritePass::prepare(const RenderContext& context) {
  const float unitsPerPixel = 1 / context.focalLength();
  byDepth_.clear();
  for (const Sprite& sprite : context.frame.sprites) {
    const float depth = context.depthOf(sprite.position);
    if (!(sprite.radius > 0 && sprite.colour.a * nearFade(depth, sprite.radius) > 0)) continue;
    const float reach = sprite.radius + kMinRadiusInPixels * unitsPerPixel * depth + glm::length(sprite.streak);
    if (!sprite.fogged || !context.isCulled({sprite.position, 2 * reach})) byDepth_.emplace_back(-depth, &sprite);
  }
  std::ranges::sort(byDepth_);

  const Mat4 projection = context.eye().projection();
  const Vec2 toClip{projection[0].x, projection[1].y};
  instances_.records.clear();
  for (const auto& [negativeDepth, sprite] : byDepth_) {
    const float depth = -negativeDepth;
    Vec4 centre = context.eye().viewProjection() * Vec4(sprite->position, 1);
    if (!sprite->fogged) centre.z = std::min(centre.z, kMaxClipDepth * centre.w);
    const float radius = std::max(sprite->radius, kMinRadiusInPixels * unitsPerPixel * depth);
    Vec2 along{std::cos(sprite->turn), std::sin(sprite->turn)};

    // A streak shows as far as it moves the centre across the screen.
    const Vec4 streak = context.eye().viewProjection() * Vec4(sprite->streak, 0);
    const Vec2 smear = (Vec2(streak) - Vec2(centre) * (streak.w / centre.w)) / toClip;
    const float stretch = glm::length(smear);
    if (stretch > 1e-3F * radius) along = smear / stretch;

    const Vec4 axes{along * (radius + stretch / 2) * toClip, Vec2(-along.y, along.x) * radius * toClip};
    const float opacity = nearFade(depth, sprite->radius) * sprite->radius / radius;
    const float range = sprite->fogged ? glm::distance(sprite->position, context.eyePosition()) : 0;
    instances_.records.push_back({centre, axes, faded(sprite->colour, opacity),
                                  Vec4(static_cast<int>(sprite->image), sprite->radiance, range, 0)});
  }
  instances_.upload();
  drawn_ = 0;
}

void SpritePass::drawBeyond(const RenderContext& context, float depth) {
  const std::size_t first = drawn_;
  while (drawn_ < byDepth_.size() && -byDepth_[drawn_].first > depth) ++drawn_;
  if (drawn_ == first) return;
  gl::apply(context.softState());
  device_.picture("sprites", Load::AsData).bind(gl::Unit::Surface);
  device_.programs.use("sprite.vert", "sprite.frag", context.softFeatures());
  instances_.bind(first);
  device_.drawStrips(4, drawn_ - first);
}

}  // namespace zygote
