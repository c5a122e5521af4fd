#pragma once

#include "render/device.hpp"

namespace zygote {

/// The glow of what is bright: a bright pass, blurred at two sizes for a tight core and a wide skirt. Its width is a
/// share of the picture, whatever the resolution.
class Bloom {
 public:
  /// `share` of the usual rows suits a view that is only a part of the window.
  Bloom(glm::ivec2 scenePixels, float share);

  /// Returns a small picture of what is bright in the scene. Whatever is then added to it glows too.
  const gl::Target& gather(Device& device, const gl::Texture& scene, float threshold) const;
  /// Returns the glow of what was gathered, to be added to the scene.
  const gl::Texture& spread(Device& device) const;

 private:
  gl::Target core_;
  gl::Target coreSpare_;
  gl::Target skirt_;
  gl::Target skirtSpare_;
};

}  // namespace zygote
