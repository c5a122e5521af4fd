#include "game/voyage/view/child_figure.hpp"

namespace zygote::voyage::child {
namespace {

constexpr Colour kLeaf{0.36F, 0.68F, 0.33F, 1};
constexpr Colour kWood{0.8F, 0.58F, 0.34F, 1};
constexpr Vec2 kShoulder{44, 22};
constexpr Vec2 kRestingHand{88, 66};
constexpr Vec2 kRaisedHand{116, 30};
constexpr Vec2 kFoot{78, 112};

Vec2 mirrored(Vec2 place, float side) {
  return {place.x * side, place.y};
}

void paintPrint(const Pen& pen, const Genes& genes) {
  const Colour pale = lighter(genes.clothes, 0.7F);
  if (genes.print == Print::Stripes) {
    for (const float y : {28.0F, 52.0F, 76.0F, 100.0F})
      pen.curve({{{{-51, y}, {0, y + 14}, {51, y}}}, {7, 10, 7}}, pale);
  } else if (genes.print == Print::Dots) {
    for (const float side : kSides) {
      for (const Vec2 dot : {Vec2(34, 36), Vec2(0, 48), Vec2(40, 70), Vec2(15, 84), Vec2(30, 106), Vec2(0, 116)})
        pen.disc(mirrored(dot, side), 6, pale);
    }
  } else {
    const Colour denim = darker(genes.water, 0.25F);
    pen.solid({{{-14, 88}, {14, 88}, 84}, {{-30, 10}, {-28, 60}, 11}, {{30, 10}, {28, 60}, 11}}, denim);
    for (const float side : kSides) pen.ball({side * 28, 56}, 4, kYellow);
  }
}

void paintRaincoatFront(const Pen& pen, Colour cloth) {
  pen.line({8, 14}, {8, 126}, 2.6F, darker(cloth, 0.45F));
  for (const float y : {44.0F, 74.0F, 104.0F}) pen.solid({{{3, y}, {17, y}, 5}}, kYellow);
  pen.curve({{{{-38, 40}, {-50, 62}, {-46, 86}}}, {2, 10, 2}}, kCream);
  for (const float side : kSides) pen.lock({{{{side * 6, 8}, {side * 26, 26}, {side * 52, 8}}}, {8, 30, 10}}, kYellow);
}

/// The origin is in the hand.
void paintLance(const Pen& pen, float seconds) {
  const float flutter = 4 * std::sin(seconds * 4);
  pen.triangle({0, -112}, {0, -76}, {46, -92 + flutter}, kRose);
  pen.star({15, -94}, 8, 5, kCream);
  pen.solid({{{0, 34}, {0, -116}, 7}}, kWood);
  pen.triangle({-9, -116}, {9, -116}, {0, -146}, kCream);
  pen.solid({{{-12, -20}, {12, -20}, 7}}, kYellow);
}

/// The origin is in the hand.
void paintRattle(const Pen& pen, float seconds) {
  constexpr Vec2 kBell{0, -50};
  constexpr int kRays = 9;
  pen.disc(kBell, 30, faded(kYellow, 0.45F), 18);
  for (int ray = 0; ray < kRays; ++ray) {
    const Vec2 way = toward(kTau * static_cast<float>(ray) / kRays);
    const float reach = 38 + 4 * std::sin(seconds * 6 + 2 * static_cast<float>(ray));
    pen.line(kBell + way * 30.0F, kBell + way * reach, 3.5F, kCream);
  }
  pen.solid({{{0, 20}, kBell, 7}}, kCream);
  pen.ball(kBell, 20, kRose);
  pen.star(kBell, 16, 5, kYellow);
}

void paintArm(const Pen& pen, const Genes& genes, float side, float seconds) {
  const bool holds = genes.mutations.has(side < 0 ? Mutation::BurstShot : Mutation::Lance);
  const bool raised = holds || side * genes.tilt < 0;
  const float wave = raised ? std::sin(seconds * 3.4F + side) : 0;
  const Vec2 hand = mirrored(raised ? kRaisedHand : kRestingHand, side) + Vec2(0, 4 * wave);
  const Vec2 shoulder = mirrored(kShoulder, side);
  pen.solid({{shoulder, glm::mix(shoulder, hand, 0.72F), 35}}, genes.clothes);
  const Pen grip = pen.at(hand, side * (raised ? 0.26F : 2.2F) + 0.05F * wave);
  if (holds) side < 0 ? paintRattle(grip, seconds) : paintLance(grip, seconds);
  const float finger = holds ? -8 : -19;
  grip.solid({{{0, 0}, {0, 0}, 30},
              {{0, 0}, {-side * 17, -5}, 10},
              {{0, 0}, {-side * 6, finger}, 10},
              {{0, 0}, {side * 4, finger}, 10},
              {{0, 0}, {side * 13, finger * 0.72F}, 10}},
             genes.skin);
}

void paintFoot(const Pen& pen, const Genes& genes, float side) {
  if (genes.mutations.has(Mutation::SlickCoat)) {
    pen.solid({{{0, -10}, {0, 8}, 40}}, kYellow);
    for (const float y : {-13.0F, -2.0F, 12.0F}) pen.line({-10, y}, {10, y}, 4, darker(kYellow, 0.3F));
    return;
  }
  pen.solid({{{0, -6}, {0, 8}, 35},
             {{-side * 10, -23}, {-side * 10, -20}, 14},
             {{side * 2, -25}, {side * 2, -20}, 10},
             {{side * 10, -22}, {side * 9, -18}, 9},
             {{side * 16, -16}, {side * 14, -12}, 8}},
            genes.skin);
  pen.line({0, -4}, {0, 9}, 17, faded(kRose, 0.25F), 4);
}

void paintBib(const Pen& pen) {
  pen.solid({{{-12, 20}, {12, 20}, 62}}, kCream);
  pen.ball({0, 33}, 11, kWood);
  for (const Vec2 chip : {Vec2(-4, 30), Vec2(4, 35), Vec2(-3, 39)}) pen.disc(chip, 2, kDark);
  pen.disc({11, 25}, 7, kCream);  // The bite.
  for (const Vec2 crumb : {Vec2(21, 34), Vec2(26, 26), Vec2(-22, 32)}) pen.disc(crumb, 2.2F, kWood);
}

void paintGlowingHeart(const Pen& pen, float seconds) {
  const float size = 1 + 0.09F * std::sin(seconds * 7);
  pen.disc({0, 0}, 30 * size, faded(kCream, 0.8F), 18);
  const Vec2 tip = Vec2(0, 7) * size;
  pen.solid({{Vec2(-9, -4) * size, tip, 21 * size}, {Vec2(9, -4) * size, tip, 21 * size}}, kRose);
  pen.triangle(Vec2(-8, 13.6F) * size, Vec2(8, 13.6F) * size, Vec2(0, 23) * size, kRose);
  pen.disc(Vec2(-10, -6) * size, 3.5F, kCream);
}

/// A fan of leaves to hide in, with its root at the origin.
void paintLeaves(const Pen& pen, float side, float seconds) {
  for (const float angle : {-0.1F, 1.0F, 0.45F, 1.5F}) {
    const Pen leaf = pen.at({0, 0}, side * angle + 0.04F * std::sin(seconds * 2 + angle * 5));
    const Vec2 tip{side * 8, -78 + angle * 14};
    leaf.lock({{{{0, 0}, {-side * 6, -36}, tip}}, {3, 48, 1}}, darker(kLeaf, angle * 0.14F + 0.02F));
    leaf.curve({{{{0, 0}, {-side * 6, -36}, tip}}, {3, 2.5F, 1}}, lighter(kLeaf, 0.45F));
  }
}

}  // namespace

void paintBody(const Pen& pen, const Genes& genes, float seconds) {
  const MutationSet& mutations = genes.mutations;
  pen.line({-80, 134}, {80, 134}, 20, faded(kDark, 0.3F), 12);
  for (const float side : kSides) {
    if (mutations.has(Mutation::Camouflage)) paintLeaves(pen.at({side * 96, 128}), side, seconds);
    paintArm(pen, genes, side, seconds);
  }
  pen.solid(
      {{{0, 40}, {0, 72}, 112}, {{0, 74}, {0, 74}, 120}, {{-20, 108}, mirrored(kFoot, -1), 44}, {{20, 108}, kFoot, 44}},
      genes.clothes);
  mutations.has(Mutation::SlickCoat) ? paintRaincoatFront(pen, genes.clothes) : paintPrint(pen, genes);
  if (mutations.has(Mutation::Mitochondria)) paintGlowingHeart(pen.at({0, 80}), seconds);
  if (mutations.has(Mutation::Scavenger)) paintBib(pen);
  for (const float side : kSides)
    paintFoot(pen.at(mirrored(kFoot, side), side * (0.35F + 0.1F * std::sin(seconds * 2.6F + side))), genes, side);
}

}  // namespace zygote::voyage::child
