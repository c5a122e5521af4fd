#include "render/cave/horizon.hpp"

namespace zygote {
namespace {

constexpr int kRays = 384;
constexpr std::size_t kSteps = 112;
constexpr float kRayAngle = kTau / kRays;
constexpr int kSpareRays = 1;   ///< On each side of what is asked about.
constexpr int kSpareSteps = 1;  ///< Before it.
/// A step is this long at the eye, and grows by this share of the range, as the cells of the walls' mesh do.
constexpr float kFirstStep = 0.6F;
constexpr float kStepGrowth = 0.025F;
constexpr float kSlack = 0.5F;  ///< The floor is taken to be this many steps lower, and the ceiling higher.

}  // namespace

std::vector<float> Horizon::stepRanges() {
  std::vector<float> ranges{0};
  while (ranges.size() < kSteps) ranges.push_back(ranges.back() + kFirstStep + kStepGrowth * ranges.back());
  return ranges;
}

void Horizon::lookFrom(const World& world, Vec3 eye) {
  eye_ = eye;
  world_ = world.isWater(eye) ? &world : nullptr;
  rays_.resize(kRays);
  for (std::vector<Window>& windows : rays_) windows.assign(1, {-INFINITY, INFINITY});
}

Horizon::Window Horizon::windowAt(int ray, std::size_t step) {
  std::vector<Window>& windows = rays_[static_cast<std::size_t>((ray + kRays) % kRays)];
  if (windows.size() <= step && windows.back().isOpen()) {
    const float bearing = kRayAngle * static_cast<float>(ray);
    const Vec2 way{std::cos(bearing), std::sin(bearing)};
    do {
      const float range = ranges_[windows.size()];
      const float slack = kSlack * (range - ranges_[windows.size() - 1]);
      const WaterColumn water = world_->waterAt(eye_.x + way.x * range, eye_.z + way.y * range);
      windows.push_back({std::max(windows.back().low, (water.floor - slack - eye_.y) / range),
                         std::min(windows.back().high, (water.ceiling + slack - eye_.y) / range)});
    } while (windows.size() <= step && windows.back().isOpen());
  }
  return windows[std::min(step, windows.size() - 1)];
}

bool Horizon::hides(const Sphere& sphere) {
  return hides({sphere.centre.x, sphere.centre.z}, sphere.radius, sphere.centre.y - sphere.radius,
               sphere.centre.y + sphere.radius);
}

bool Horizon::hides(const Bounds& box) {
  const Vec2 low{box.low.x, box.low.z};
  const Vec2 high{box.high.x, box.high.z};
  return hides((low + high) / 2.0F, glm::distance(low, high) / 2, box.low.y, box.high.y);
}

bool Horizon::hides(Vec2 centre, float radius, float bottom, float top) {
  const Vec2 offset = centre - Vec2(eye_.x, eye_.z);
  const float range = glm::length(offset);
  if (!world_ || !(range > radius + kFirstStep)) return false;
  const auto slopeOf = [&](float rise, bool steepest) { return rise / (steepest ? range - radius : range + radius); };
  const Window spanned{slopeOf(bottom - eye_.y, bottom < eye_.y), slopeOf(top - eye_.y, top > eye_.y)};

  const float bearing = std::atan2(offset.y, offset.x);
  const float spread = std::asin(radius / range);
  const int first = static_cast<int>(std::floor((bearing - spread) / kRayAngle)) - kSpareRays;
  const int last = static_cast<int>(std::ceil((bearing + spread) / kRayAngle)) + kSpareRays;
  const std::ptrdiff_t steps = std::ranges::upper_bound(ranges_, range - radius) - ranges_.begin() - 1;
  const auto step = static_cast<std::size_t>(std::max<std::ptrdiff_t>(steps - kSpareSteps, 0));
  for (int ray = first; ray <= last; ++ray) {
    const Window window = windowAt(ray, step);
    if (window.isOpen() && window.low < spanned.high && spanned.low < window.high) return false;
  }
  return true;
}

}  // namespace zygote
