#include "render/sprite_pass.hpp"

#include <algorithm>

#include "render/effects/depth_of_field.hpp"

namespace zygote {
namespace {

constexpr float kMinRadiusInPixels = 1.5F;  ///< A smaller one would twinkle, so it is drawn larger and fainter.
constexpr float kMaxClipDepth = 0.99999F;

/// A sprite fades as the eye comes within a few of its radii, before it can fill the screen or be cut by the lens.
float nearFade(float depth, float radius) {
  return glm::smoothstep(0.4F + 0.6F * radius, 1.2F + 1.8F * radius, depth);
}

/// A round picture's mask, as sprite.frag computes it from s, which is one less the squared radius.
struct Profile {
  float skirt = 0;  ///< Times s^3.
  float core = 0;   ///< Times s^24.
  float plateau = 1;
  float lumps = 0;

  /// The radius beyond which it is too faint to see.
  float reach(float opacity) const {
    constexpr float kFaintest = 1.5F / 255;
    return std::sqrt(std::max(1 - std::cbrt(kFaintest / (skirt * opacity)), 0.1F));
  }
};

/// These match their pictures in texture/sprites.png.
std::optional<Profile> profileOf(SpriteImage image) {
  switch (image) {
    case SpriteImage::Glow: return Profile{.skirt = 0.42F, .core = 0.58F};
    case SpriteImage::Mote: return Profile{.skirt = 2.15F, .plateau = 0.9F};
    case SpriteImage::Cloud: return Profile{.skirt = 0.62F, .lumps = 0.9F};
    default: return std::nullopt;
  }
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

  round_.instances.records.clear();
  textured_.instances.records.clear();
  const bool computes = !byDepth_.empty() && !device_.isReplaced("sprites");
  for (const auto& [negativeDepth, sprite] : byDepth_) {
    Instance instance = instanceOf(*sprite, -negativeDepth, context);
    const std::optional<Profile> profile = computes ? profileOf(sprite->image) : std::nullopt;
    if (profile) {
      instance.profile = {profile->skirt, profile->core, profile->plateau, profile->lumps};
      instance.look.w = profile->reach(instance.colour.a);
    }
    (profile ? round_ : textured_).instances.records.push_back(instance);
  }
  for (Batch* batch : {&round_, &textured_}) {
    batch->instances.upload();
    batch->drawn = 0;
  }
}

SpritePass::Instance SpritePass::instanceOf(const Sprite& sprite, float depth, const RenderContext& context) {
  const Cam& eye = context.eye();
  const float pixel = depth / context.focalLength();
  Vec4 centre = eye.viewProjection() * Vec4(sprite.position, 1);
  if (!sprite.fogged) centre.z = std::min(centre.z, kMaxClipDepth * centre.w);
  // Out of focus, a speck spreads into a faint disc.
  const float blur = context.defocuses() && sprite.fogged ? DepthOfField(context).blurAt(depth) : 0;
  const float radius = std::max(sprite.radius + blur * pixel, kMinRadiusInPixels * pixel);
  Vec2 along{std::cos(sprite.turn), std::sin(sprite.turn)};

  // A streak shows as far as it moves the centre across the screen.
  const Vec2 toClip =
      Vec2(1 / eye.lens().aspect, 1) * (2 * context.focalLength() / static_cast<float>(context.pixels.y));
  const Vec4 streak = eye.viewProjection() * Vec4(sprite.streak, 0);
  const Vec2 smear = (Vec2(streak) - Vec2(centre) * (streak.w / centre.w)) / toClip;
  const float stretch = glm::length(smear);
  if (stretch > 1e-3F * radius) along = smear / stretch;

  const Vec4 axes{along * (radius + stretch / 2) * toClip, Vec2(-along.y, along.x) * radius * toClip};
  const float opacity = nearFade(depth, sprite.radius) * sprite.radius / radius;
  const float range = sprite.fogged ? glm::distance(sprite.position, context.eyePosition()) : 0;
  return {centre, axes, faded(sprite.colour, opacity), Vec4(static_cast<int>(sprite.image), sprite.radiance, range, 1)};
}

void SpritePass::drawBeyond(const RenderContext& context, float depth) {
  draw(round_, 0, context, depth);
  draw(textured_, gl::feature::kTextured, context, depth);
}

void SpritePass::draw(Batch& batch, gl::Features features, const RenderContext& context, float depth) {
  constexpr int kCorners = 8;  // As in sprite.vert.
  const std::vector<Instance>& instances = batch.instances.records;
  const std::size_t first = batch.drawn;
  while (batch.drawn < instances.size() && instances[batch.drawn].centre.w > depth) ++batch.drawn;
  if (batch.drawn == first) return;
  gl::apply(context.softState());
  if (features) device_.picture("sprites", Load::AsData).bind(gl::Unit::Surface);
  device_.programs.use("sprite.vert", "sprite.frag", features | context.softFeatures());
  batch.instances.bind(first);
  device_.drawStrips(kCorners, batch.drawn - first);
}

}  // namespace zygote
