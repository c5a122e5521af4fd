#include "render/effects/post_chain.hpp"

namespace zygote {

bool PostChain::isNeeded(const Shot& shot, glm::ivec2 windowPixels) {
  const RenderSettings& settings = shot.settings;
  return shot.pixels != windowPixels || shot.blooms() ||
         (settings.postEffects && (settings.motionBlur || settings.contours));
}

void PostChain::finish(Device& device, Cast& cast, const Shot& shot, glm::ivec2 windowPixels) {
  const RenderSettings& settings = shot.settings;
  const gl::Texture* picture = &scene_.texture();
  if (settings.postEffects && settings.contours) picture = &drawContours(device, shot);
  if (settings.postEffects && settings.motionBlur) {
    if (!motionBlur_) motionBlur_.emplace(depth_);
    if (!blurred_) blurred_.emplace(scene_.size(), GL_RGBA8);
    motionBlur_->draw(device, cast, shot, *picture, *blurred_);
    picture = &blurred_->texture();
  }
  if (shot.blooms()) {
    if (!bloom_) bloom_.emplace(scene_.size());
    bloom_->draw(device, *picture, shot.frame.effects.bloomThreshold).bind(gl::Unit::Glow);
  }

  gl::bindWindow(windowPixels);
  gl::apply({});
  // Reading without a filter is much the cheaper, and at full size gives the same.
  const gl::Unit unit = scene_.size() == windowPixels ? gl::Unit::Texels : gl::Unit::Picture;
  picture->bind(unit);
  gl::Program& program = device.programs.use("screen.vert", shot.blooms() ? "add_bloom.frag" : "copy.frag");
  program.set("uPicture", static_cast<int>(unit));
  program.set("uOpacity", 1.0F);
  program.set("uStrength", shot.frame.effects.bloomStrength);
  device.drawScreen();
  program.set("uPicture", static_cast<int>(gl::Unit::Picture));
}

const gl::Texture& PostChain::drawContours(Device& device, const Shot& shot) {
  if (!contoured_) contoured_.emplace(scene_.size(), GL_RGBA8);
  contoured_->bind();
  scene_.texture().bind(gl::Unit::Texels);
  depth_.bind(gl::Unit::Depth);
  gl::apply({});
  gl::Program& program = device.programs.use("screen.vert", "contours.frag");
  const float width = std::max(1.0F, std::round(static_cast<float>(shot.pixels.y) / 900));
  program.set("uStep", width / Vec2(shot.pixels));
  program.set("uInk", shot.frame.effects.contourInk);
  program.set("uPlanes", Vec2(shot.eye().lens().nearPlane, shot.eye().lens().farPlane));
  device.drawScreen();
  return contoured_->texture();
}

}  // namespace zygote
