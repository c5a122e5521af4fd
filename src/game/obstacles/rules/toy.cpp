#include "game/obstacles/rules/toy.hpp"

#include <algorithm>

#include "game/obstacles/rules/tuning.hpp"

namespace zygote::obstacles {

float Toy::pivotHeight() const {
  return tipsAside() ? 0 : strict::sin(tuning::kSeesawTilt) * length / 2;
}

Vec3 Toy::windAt(Vec3 point) const {
  const Vec3 offset = point - place;
  if (kind != Kind::Fan || std::abs(offset.x) > width / 2 || std::abs(offset.z) > length / 2 || offset.y > reach ||
      offset.y < -tuning::kFanDepth) {
    return Vec3(0);
  }
  return way * (way == kUp ? tuning::kUpdraft * std::min(1 - offset.y / reach, 1.0F) : tuning::kCrosswind);
}

}  // namespace zygote::obstacles
