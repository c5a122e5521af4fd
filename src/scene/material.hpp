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

}  // namespace zygote
