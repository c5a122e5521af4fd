#include "assetgen/icons/pen.hpp"

#include <algorithm>

namespace zygote::icons {
namespace {

constexpr int kCurveSegments = 48;
constexpr float kBadgeRadius = 0.96F;
constexpr Vec3 kBadge{0.02F, 0.035F, 0.07F};

}  // namespace

float Pen::Mark::distanceTo(Vec2 point) const {
  const Vec2 span = to - from;
  const float along = std::clamp(glm::dot(point - from, span) / std::max(glm::dot(span, span), 1e-9F), 0.0F, 1.0F);
  return glm::distance(point, from + span * along) - glm::mix(width, endWidth, along);
}

void Pen::line(Vec2 from, Vec2 to, float width, float endWidth) {
  marks_.push_back({from, to, width, endWidth, colour_});
}

void Pen::curve(const std::function<Vec2(float)>& path, float width, float endWidth) {
  for (int segment = 0; segment < kCurveSegments; ++segment) {
    const float from = static_cast<float>(segment) / kCurveSegments;
    const float to = static_cast<float>(segment + 1) / kCurveSegments;
    line(path(from), path(to), glm::mix(width, endWidth, from), glm::mix(width, endWidth, to));
  }
}

void Pen::arc(Vec2 centre, float radius, float width, float from, float to) {
  curve([&](float along) { return centre + heading(glm::mix(from, to, along)) * radius; }, width, width);
}

Vec4 Pen::colourAt(Vec2 point, float pixel) const {
  const auto coverage = [&](float distance) { return std::clamp(0.5F - distance / pixel, 0.0F, 1.0F); };
  const float outside = glm::length(point) - kBadgeRadius;
  const float rim = 0.3F * std::exp(7 * std::min(outside, 0.0F)) + 0.55F * coverage(-outside - 0.03F);
  Vec3 glow{0};
  for (const Mark& mark : marks_)
    glow = glm::max(glow, mark.colour * std::exp(-11 * std::max(mark.distanceTo(point), 0.0F)));
  Vec3 colour = kBadge + colour_ * rim + glow * 0.3F;
  for (const Mark& mark : marks_) colour = glm::mix(colour, mark.colour, coverage(mark.distanceTo(point)));
  return {colour, 0.94F * coverage(outside)};
}

Image Pen::paint(int side) const {
  Image image(side, side);
  const float pixel = 2 / static_cast<float>(side);
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const Vec2 point = ((Vec2(column, row) + 0.5F) * pixel - 1.0F) * Vec2(1, -1);
      const glm::u8vec4 bytes(glm::clamp(colourAt(point, pixel), 0.0F, 1.0F) * 255.0F + 0.5F);
      image.at(column, row) = {bytes.r, bytes.g, bytes.b, bytes.a};
    }
  }
  return image;
}

}  // namespace zygote::icons
