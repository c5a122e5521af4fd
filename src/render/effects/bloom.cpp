#include "render/effects/bloom.hpp"

#include "render/effects/blur.hpp"

namespace zygote {
namespace {

constexpr float kCoreRows = 120;
constexpr float kSkirtRows = 36;
constexpr float kSkirtShare = 0.55F;

glm::ivec2 withRows(glm::ivec2 pixels, float wanted) {
  const auto rows = static_cast<int>(wanted);
  return {std::clamp(pixels.x * rows / pixels.y, 1, 8 * rows), rows};
}

void keepBright(Device& device, const gl::Texture& from, const gl::Target& to, float threshold) {
  to.bind();
  from.bind(gl::Unit::Picture);
  gl::apply({});
  gl::Program& program = device.programs.use("screen.vert", "bright.frag");
  program.set("uSpread", 0.25F / Vec2(to.size()));
  program.set("uThreshold", threshold);
  device.drawScreen();
}

}  // namespace

Bloom::Bloom(glm::ivec2 scenePixels, float share)
    : core_(withRows(scenePixels, kCoreRows * share), GL_RGBA8),
      coreSpare_(core_.size(), GL_RGBA8),
      skirt_(withRows(scenePixels, kSkirtRows * share), GL_RGBA8),
      skirtSpare_(skirt_.size(), GL_RGBA8) {}

const gl::Target& Bloom::gather(Device& device, const gl::Texture& scene, float threshold) const {
  keepBright(device, scene, core_, std::clamp(threshold, 0.0F, 0.99F));
  return core_;
}

const gl::Texture& Bloom::spread(Device& device) const {
  gaussianBlur(device, core_, coreSpare_);
  keepBright(device, core_.texture(), skirt_, 0);
  gaussianBlur(device, skirt_, skirtSpare_);

  // The core becomes a mix of both.
  core_.bind();
  skirt_.texture().bind(gl::Unit::Picture);
  gl::apply({.blend = gl::Blend::Over});
  device.programs.use("screen.vert", "copy.frag").set("uOpacity", kSkirtShare);
  device.drawScreen();
  return core_.texture();
}

}  // namespace zygote
