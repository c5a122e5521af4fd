#include "assetgen/obstacles/figures.hpp"

#include <algorithm>
#include <vector>

namespace zygote::obstacles {
namespace {

using Stroke = std::vector<Vec2>;

/// Part of an ellipse, between two angles in degrees, counter-clockwise from the right.
Stroke arc(Vec2 centre, Vec2 radii, float from, float to) {
  constexpr int kSteps = 20;
  Stroke stroke;
  for (int step = 0; step <= kSteps; ++step) {
    const float angle = glm::radians(glm::mix(from, to, static_cast<float>(step) / kSteps));
    stroke.push_back(centre + radii * Vec2(std::cos(angle), std::sin(angle)));
  }
  return stroke;
}

/// A B C 1 2 3 Z 4 G O T E.
std::vector<std::vector<Stroke>> makeLetters() {
  return {
      {{{-0.65F, -0.8F}, {0, 0.8F}, {0.65F, -0.8F}}, {{-0.42F, -0.35F}, {0.42F, -0.35F}}},
      {{{0.05F, 0.8F}, {-0.5F, 0.8F}, {-0.5F, -0.8F}, {0.1F, -0.8F}},
       {{-0.5F, 0.05F}, {0.1F, 0.05F}},
       arc({0.05F, 0.425F}, {0.4F, 0.375F}, -90, 90),
       arc({0.1F, -0.375F}, {0.46F, 0.425F}, -90, 90)},
      {arc({0.08F, 0}, {0.72F, 0.8F}, 48, 312)},
      {{{-0.35F, 0.5F}, {0.08F, 0.8F}, {0.08F, -0.8F}}, {{-0.35F, -0.8F}, {0.48F, -0.8F}}},
      {arc({0, 0.35F}, {0.5F, 0.45F}, -40, 165), {{0.383F, 0.06F}, {-0.5F, -0.8F}, {0.55F, -0.8F}}},
      {arc({-0.03F, 0.42F}, {0.46F, 0.38F}, -90, 150), arc({-0.03F, -0.38F}, {0.54F, 0.42F}, -150, 90)},
      {{{-0.55F, 0.8F}, {0.55F, 0.8F}, {-0.55F, -0.8F}, {0.55F, -0.8F}}},
      {{{0.25F, -0.8F}, {0.25F, 0.8F}, {-0.62F, -0.35F}, {0.6F, -0.35F}}},
      {arc({0, 0}, {0.7F, 0.8F}, 52, 352), {{0.69F, -0.11F}, {0.15F, -0.11F}}},
      {arc({0, 0}, {0.68F, 0.8F}, 0, 360)},
      {{{-0.62F, 0.8F}, {0.62F, 0.8F}}, {{0, 0.8F}, {0, -0.8F}}},
      {{{0.5F, 0.8F}, {-0.48F, 0.8F}, {-0.48F, -0.8F}, {0.5F, -0.8F}}, {{-0.48F, 0}, {0.32F, 0}}},
  };
}

float toHeart(Vec2 point) {
  const Vec2 half{std::abs(point.x), point.y};
  // Each lobe is a disc that shrinks as it slides down to the tip.
  float nearest = 9;
  for (int step = 0; step <= 24; ++step) {
    const float share = static_cast<float>(step) / 24;
    nearest = std::min(nearest, glm::distance(half, glm::mix(Vec2(0.43F, 0.35F), Vec2(0, -0.78F), share)) -
                                    glm::mix(0.52F, 0.1F, share));
  }
  return nearest;
}

float toMoon(Vec2 point) {
  return std::max(glm::length(point) - 0.92F, 0.72F - glm::distance(point, Vec2(0.45F, 0.25F)));
}

}  // namespace

float toSegment(Vec2 point, Vec2 from, Vec2 to) {
  const Vec2 along = to - from;
  return glm::distance(point,
                       from + along * std::clamp(glm::dot(point - from, along) / glm::dot(along, along), 0.0F, 1.0F));
}

float toRoundedSquare(Vec2 point, float halfSide, float rounding) {
  const Vec2 beyond = glm::abs(point) - (halfSide - rounding);
  return glm::length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F) - rounding;
}

float toStar(Vec2 point) {
  // Folded into one tenth of a turn, the outline is a single edge from a tip to a notch.
  constexpr float kTenth = kTau / 10;
  const float angle = std::abs(std::remainder(std::atan2(point.x, point.y), 2 * kTenth));
  const Vec2 folded = glm::length(point) * Vec2(std::sin(angle), std::cos(angle));
  const Vec2 tip{0, 0.9F};
  const Vec2 notch = 0.42F * Vec2(std::sin(kTenth), std::cos(kTenth));
  const bool inside = glm::determinant(glm::mat2(notch - tip, folded - tip)) < 0;
  return toSegment(folded, tip, notch) * (inside ? -1.0F : 1.0F) - 0.12F;
}

float toChevron(Vec2 point) {
  return toSegment({std::abs(point.x), point.y}, {0, 0.35F}, {0.8F, -0.35F});
}

float toGlyph(Vec2 point, int glyph) {
  constexpr float kHalfStroke = 0.19F;
  static const std::vector<std::vector<Stroke>> kLetters = makeLetters();
  const std::size_t index = static_cast<std::size_t>(glyph) % (kLetters.size() + 3);
  if (index == kLetters.size()) return toStar(point + Vec2(0, 0.08F));
  if (index == kLetters.size() + 1) return toHeart(point);
  if (index == kLetters.size() + 2) return toMoon(point);
  float nearest = 9;
  for (const Stroke& stroke : kLetters[index]) {
    for (std::size_t i = 1; i < stroke.size(); ++i)
      nearest = std::min(nearest, toSegment(point, stroke[i - 1], stroke[i]));
  }
  return nearest - kHalfStroke;
}

}  // namespace zygote::obstacles
