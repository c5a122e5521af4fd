#pragma once

#include <memory>

#include "core/algebra.hpp"
#include "core/image.hpp"

namespace zygote {

/// Blinn-Phong, and what a living cell adds to it.
struct Material {
  Vec3 diffuse{0.8F};
  Vec3 specular{0.1F};
  float shininess = 10;
  Vec3 glow{0};                          ///< Light of its own.
  Vec3 rim{0};                           ///< Light at the silhouette, as under a dark-field microscope.
  float opacity = 1;                     ///< Seen face on. A translucent surface thickens toward its silhouette.
  float wobble = 0;                      ///< How far the surface ripples, in its shape's own units.
  std::shared_ptr<const Image> texture;  ///< Multiplies `diffuse`, if there is one.
};

// Colours here are as a screen shows them, and glTF's are linear light.
inline constexpr float kDisplayGamma = 2.2F;

inline Vec3 toLinear(Vec3 colour) {
  return glm::pow(glm::clamp(colour, 0.0F, 1.0F), Vec3(kDisplayGamma));
}

inline Vec3 fromLinear(Vec3 light) {
  return glm::pow(light, Vec3(1 / kDisplayGamma));
}

}  // namespace zygote
