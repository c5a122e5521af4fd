#pragma once

#include <array>

#include "core/algebra.hpp"

namespace zygote {

enum class Containment { Outside, Crossing, Inside };

/// A perspective camera, and the six planes that bound what it sees.
class Cam {
 public:
  struct Lens {
    float fieldOfView = 1.1F;  ///< From top to bottom.
    float aspect = 16.0F / 9;
    float nearPlane = 0.2F;
    float farPlane = 150;
  };

  Cam() : Cam({}, Lens{1.1F, 16.0F / 9, 0.2F, 150}) {}
  Cam(const Placement& placement, const Lens& lens);

  const Placement& placement() const { return placement_; }
  const Lens& lens() const { return lens_; }
  Mat4 view() const;
  Mat4 projection() const;
  const Mat4& viewProjection() const { return viewProjection_; }

  Containment classify(const Sphere& sphere) const;

  /// The near plane's corners and then the far plane's, each counter-clockwise from bottom left.
  std::array<Vec3, 8> corners() const;

 private:
  Placement placement_;
  Lens lens_;
  Mat4 viewProjection_;
  std::array<Vec4, 6> planes_;
};

}  // namespace zygote
