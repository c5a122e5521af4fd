#include "app/screens/logo.hpp"

#include <array>

namespace zygote {
namespace {

// Places and lengths are in letter heights.
constexpr float kPen = 0.085F;
constexpr Vec2 kCentreOfG{2.4F, 0.5F};
constexpr Vec2 kOvum{3.72F, 0.5F};
constexpr float kOvumRadius = 0.58F;

constexpr std::array<std::array<Vec2, 2>, 13> kStrokes{{
    {{{0, 0}, {0.7F, 0}}},
    {{{0.7F, 0}, {0, 1}}},
    {{{0, 1}, {0.7F, 1}}},  // Z
    {{{0.98F, 0}, {1.36F, 0.55F}}},
    {{{1.74F, 0}, {1.36F, 0.55F}}},
    {{{1.36F, 0.55F}, {1.36F, 1}}},   // Y
    {{{2.52F, 0.5F}, {2.9F, 0.5F}}},  // G
    {{{4.48F, 0}, {5.22F, 0}}},
    {{{4.85F, 0}, {4.85F, 1}}},  // T
    {{{5.52F, 0}, {5.52F, 1}}},
    {{{5.52F, 0}, {6.1F, 0}}},
    {{{5.52F, 0.5F}, {6, 0.5F}}},
    {{{5.52F, 1}, {6.1F, 1}}},  // E
}};

void paintOvum(Canvas& canvas, Vec2 centre, float height, float seconds) {
  const float radius = kOvumRadius * height * (1 + 0.015F * std::sin(seconds * 2.2F));
  canvas.add(Canvas::Disc{centre, radius * 1.15F, faded(ink::kGold, 0.3F), radius * 0.9F});
  canvas.add(Canvas::Disc{centre, radius, {1, 0.6F, 0.35F, 0.3F}});
  canvas.add(Canvas::Arc{centre, radius, kPen * height, ink::kGold});
  canvas.add(Canvas::Arc{centre, radius * 0.8F, 0.02F * height, faded(ink::kGold, 0.55F)});
  // Two nuclei, about to become one.
  const Vec2 apart = Vec2(std::cos(seconds * 0.4F), std::sin(seconds * 0.4F)) * radius * 0.2F;
  for (const auto& [offset, colour] : {std::pair(apart, ink::kGold), std::pair(-apart, ink::kAccent)}) {
    canvas.add(Canvas::Disc{centre + offset, radius * 0.27F, faded(colour, 0.6F), radius * 0.08F});
    canvas.add(Canvas::Disc{centre + offset, radius * 0.08F, ink::kText, radius * 0.04F});
  }
}

/// Its tail underlines the word, and its head curves up to the ovum.
void paintSwimmer(Canvas& canvas, Vec2 corner, float height, float seconds) {
  constexpr int kSegments = 56;
  const auto place = [&](float back) {
    const float rise = 0.2F * std::exp(-back * 9);
    const float wave = 0.13F * std::sqrt(back) * std::sin(back * 15 - seconds * 5) * glm::smoothstep(0.0F, 0.15F, back);
    return corner + Vec2(3.0F - 3 * back, 1.48F - rise + wave) * height;
  };
  for (int segment = kSegments; segment > 0; --segment) {
    const float back = static_cast<float>(segment) / kSegments;
    const Colour colour(Vec3(ink::kAccent) * (1 - 0.45F * back), 1);
    canvas.add(Canvas::Stroke{place(back), place(back - 1.0F / kSegments), height * (0.055F - 0.045F * back), colour});
  }
  const Vec2 neck = place(0);
  const Vec2 along = glm::normalize(neck - place(0.02F)) * height;
  canvas.add(Canvas::Disc{neck + along * 0.12F, height * 0.18F, faded(ink::kAccent, 0.4F), height * 0.2F});
  canvas.add(Canvas::Stroke{neck + along * 0.07F, neck + along * 0.17F, height * 0.17F, ink::kAccent});
  canvas.add(Canvas::Disc{neck + along * 0.14F, height * 0.04F, ink::kText});
}

}  // namespace

void paintLogo(Canvas& canvas, Vec2 corner, float height, float seconds) {
  paintOvum(canvas, corner + kOvum * height, height, seconds);
  for (const auto& [from, to] : kStrokes) {
    canvas.add(Canvas::Stroke{corner + from * height, corner + to * height, kPen * height, ink::kText});
  }
  canvas.add(Canvas::Arc{corner + kCentreOfG * height, height / 2, kPen * height, ink::kText, kPi / 2, kTau + 0.75F});
  paintSwimmer(canvas, corner, height, seconds);
}

}  // namespace zygote
