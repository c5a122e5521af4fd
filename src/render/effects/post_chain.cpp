#include "render/effects/post_chain.hpp"

#include "render/effects/depth_of_field.hpp"
#include "render/effects/light_shafts.hpp"

namespace zygote {
namespace {

constexpr int kRowsToAContourPixel = 900;  ///< A taller picture gets wider lines.

}  // namespace

bool PostChain::isNeeded(const RenderContext& context, glm::ivec2 outputPixels) {
  return context.pixels != outputPixels || context.hasContours() || context.antialiases() || context.blurs() ||
         context.blooms() || context.defocuses();
}

void PostChain::begin() {
  isInSpare_ = false;
  scene_.bind();
}

void PostChain::finish(Device& device, DrawList& drawList, const RenderContext& context, const gl::Output& output) {
  const gl::Texture* picture = isInSpare_ ? &spare_->texture() : &scene_.texture();
  if (context.antialiases()) picture = &antialias(device, *picture);
  if (context.blurs()) {
    if (!motionBlur_) motionBlur_.emplace(depth_);
    if (!blurred_) blurred_.emplace(scene_.size(), GL_RGBA8);
    motionBlur_->draw(device, drawList, context, *picture, *blurred_);
    picture = &blurred_->texture();
  }
  if (context.blooms()) {
    if (!bloom_) bloom_.emplace(scene_.size(), context.sideShare());
    const gl::Target& bright = bloom_->gather(device, *picture, context.frame.effects.bloomThreshold);
    if (context.hasShafts()) addLightShafts(device, context, depth_, bright);
    bloom_->spread(device).bind(gl::Unit::Glow);
  }

  output.bind();
  gl::apply({});
  // Reading without a filter is much the cheaper, and at full size gives the same.
  const gl::Unit unit = scene_.size() == output.pixels ? gl::Unit::Texels : gl::Unit::Picture;
  picture->bind(unit);
  gl::Program& program = context.blooms() ? device.programs.use("add_bloom.vert", "add_bloom.frag")
                                          : device.programs.use("screen.vert", "copy.frag");
  program.set("uPicture", static_cast<int>(unit));
  program.set("uOpacity", 1.0F);
  program.set("uStrength", context.frame.effects.bloomStrength);
  device.drawScreen();
  program.set("uPicture", static_cast<int>(gl::Unit::Picture));
}

const gl::Texture& PostChain::antialias(Device& device, const gl::Texture& picture) {
  if (!smoothed_) smoothed_.emplace(scene_.size(), GL_RGBA8);
  smoothed_->bind();
  picture.bind(gl::Unit::Picture);
  gl::apply({});
  device.programs.use("screen.vert", "antialias.frag");
  device.drawScreen();
  return smoothed_->texture();
}

void PostChain::drawContours(Device& device, const RenderContext& context) {
  gl::Program& program = device.programs.use("contours.vert", "contours.frag");
  program.set("uWidth", std::max(1, (context.pixels.y + kRowsToAContourPixel / 2) / kRowsToAContourPixel));
  program.set("uInk", context.frame.effects.contourInk);
  filterScene(device, program, context);
}

void PostChain::drawDepthOfField(Device& device, const RenderContext& context) {
  gl::Program& program = device.programs.use("screen.vert", "depth_of_field.frag");
  const DepthOfField lens(context);
  program.set("uLens", Vec4(lens.sharpFrom, lens.nearBlur, lens.sharpTo, lens.farBlur));
  filterScene(device, program, context);
}

void PostChain::filterScene(Device& device, gl::Program& program, const RenderContext& context) {
  if (!spare_) spare_.emplace(scene_.size(), GL_RGBA8);
  const gl::Target& from = isInSpare_ ? *spare_ : scene_;
  const gl::Target& to = isInSpare_ ? scene_ : *spare_;
  to.bindWith(nullptr);
  from.texture().bind(gl::Unit::Texels);
  depth_.bind(gl::Unit::Depth);
  gl::apply({});
  program.set("uPlanes", Vec2(context.eye().lens().nearPlane, context.eye().lens().farPlane));
  device.drawScreen();
  to.bindWith(&depth_);
  isInSpare_ = !isInSpare_;
}

}  // namespace zygote
