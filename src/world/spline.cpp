#include "world/spline.hpp"

#include <algorithm>
#include <cassert>

namespace zygote {

Spline::Spline(const std::vector<Vec3>& points, bool loop) : loop_(loop) {
  constexpr float kPieceLength = 6;
  assert(points.size() >= 2);
  const std::ptrdiff_t count = std::ssize(points);
  const auto point = [&](std::ptrdiff_t index) {
    return points[static_cast<std::size_t>(loop ? (index + count) % count
                                                : std::clamp<std::ptrdiff_t>(index, 0, count - 1))];
  };
  const std::ptrdiff_t spans = loop ? count : count - 1;
  for (std::ptrdiff_t span = 0; span < spans; ++span) {
    const int pieces = 1 + static_cast<int>(glm::distance(point(span), point(span + 1)) / kPieceLength);
    for (int piece = 0; piece < pieces; ++piece) {
      const float share = static_cast<float>(piece) / static_cast<float>(pieces);
      points_.push_back(catmullRom(point(span - 1), point(span), point(span + 1), point(span + 2), share));
    }
  }
  points_.push_back(point(spans));

  distances_ = {0};
  for (std::size_t end = 1; end < points_.size(); ++end) {
    distances_.push_back(distances_.back() + glm::distance(points_[end - 1], points_[end]));
  }
  for (std::size_t first = 0; first + 1 < points_.size(); first += kPiecesInABound) {
    const std::size_t last = std::min(first + kPiecesInABound, points_.size() - 1);
    bounds_.push_back({(points_[first] + points_[last]) / 2.0F, (distances_[last] - distances_[first]) / 2});
  }
}

Vec3 Spline::at(float along) const {
  if (loop_ && length() > 0) along -= length() * std::floor(along / length());
  const auto end = static_cast<std::size_t>(std::ranges::upper_bound(distances_, along) - distances_.begin());
  if (end == 0 || end == points_.size()) return end == 0 ? points_.front() : points_.back();
  return glm::mix(points_[end - 1], points_[end],
                  (along - distances_[end - 1]) / (distances_[end] - distances_[end - 1]));
}

Vec3 Spline::directionAt(float along) const {
  constexpr float kReach = 6;  // Longer than a piece, so that it turns smoothly.
  if (!loop_) along = std::clamp(along, 0.0F, length());
  return directionOr(at(along + kReach) - at(along - kReach), kForward);
}

std::optional<Spline::Nearest> Spline::nearest(Vec3 point, float within) const {
  std::optional<Nearest> best;
  for (std::size_t run = 0; run < bounds_.size(); ++run) {
    const Vec3 toBound = point - bounds_[run].centre;
    const float reach = bounds_[run].radius + within;
    if (glm::dot(toBound, toBound) > reach * reach) continue;
    const std::size_t first = run * kPiecesInABound;
    for (std::size_t piece = first; piece < std::min(first + kPiecesInABound, points_.size() - 1); ++piece) {
      const Vec3 stride = points_[piece + 1] - points_[piece];
      const float share =
          std::clamp(glm::dot(point - points_[piece], stride) / std::max(glm::dot(stride, stride), 1e-9F), 0.0F, 1.0F);
      const Vec3 foot = points_[piece] + stride * share;
      const float gap = glm::distance(foot, point);
      if (gap > within) continue;
      within = gap;
      best = Nearest{glm::mix(distances_[piece], distances_[piece + 1], share), foot, gap};
    }
  }
  return best;
}

}  // namespace zygote
