#include "game/voyage/view/child_figure.hpp"

namespace zygote::voyage::child {
namespace {

constexpr float kSkullRadius = 86;
constexpr float kEyeLine = 16;
constexpr Vec2 kMouth{0, 50};
constexpr float kBlinkPeriod = 4.3F;
constexpr float kBlinkSeconds = 0.14F;
constexpr Colour kHorn{0.97F, 0.86F, 0.64F, 1};
constexpr Colour kInsideMouth{0.45F, 0.1F, 0.16F, 1};

void paintPigtails(const Pen& pen, const Genes& genes, float seconds) {
  for (const float side : kSides) {
    const Pen root = pen.at({side * 72, -52}, 0.09F * std::sin(seconds * 3 + side));
    root.lock({{{{0, 0}, {side * 70, -52}, {side * 66, 26}}}, {20, 66, 4}}, genes.hairColour);
    root.curve({{{{side * 26, -16}, {side * 54, -26}, {side * 61, -2}}}, {1, 6, 1}}, lighter(genes.hairColour, 0.25F));
    root.solid({{{side * 8, -19}, {side * 21, 3}, 12}}, genes.clothes);
  }
}

void paintHairBehind(const Pen& pen, const Genes& genes) {
  const Colour colour = genes.hairColour;
  if (genes.hair == Hair::Fringe) pen.solid({{{0, -4}, {0, -4}, 196}, {{-62, 34}, {62, 34}, 80}}, colour);
  if (genes.hair == Hair::Topknot) {
    pen.ball({0, -108}, 26, colour);
    pen.arc({0, -108}, 15, 3, lighter(colour, 0.25F), -1.3F, 0.3F);
    pen.solid({{{-15, -94}, {15, -94}, 11}}, genes.clothes);
  }
  if (genes.hair != Hair::Curls) return;
  for (int curl = -4; curl <= 4; ++curl) pen.ball(toward(0.37F * static_cast<float>(curl)) * 86.0F, 27, colour);
}

void paintHairCap(const Pen& pen, Colour colour) {
  pen.arc({0, 0}, 78, 33, darker(colour, 0.5F), -1.3F, 1.3F);
  pen.arc({0, 0}, 78, 28, colour, -1.3F, 1.3F);
}

void paintHairInFront(const Pen& pen, const Genes& genes) {
  const Colour colour = genes.hairColour;
  const Colour sheen = lighter(colour, 0.25F);
  switch (genes.hair) {
    case Hair::Wisp:
      pen.curve({{{{-3, -80}, {-26, -112}, {4, -118}}}, {10, 9, 7}}, colour);
      pen.arc({5, -106}, 12, 7, colour, 0, 3.9F);
      pen.curve({{{{-3, -80}, {-8, -62}, {12, -56}}}, {10, 9, 2}}, colour);
      return;
    case Hair::Curls:
      for (int curl = -3; curl <= 3; ++curl) {
        const Vec2 place = toward(0.37F * static_cast<float>(curl)) * 72.0F;
        pen.disc(place, 22, colour);
        pen.arc(place, 10, 3, sheen, -1.8F, 1);
      }
      return;
    case Hair::Fringe:
      pen.arc({0, -2}, 78, 34, colour, -1.5F, 1.5F);
      for (const float x : {-54.0F, -27.0F, 0.0F, 27.0F, 54.0F})
        pen.line({x * 0.7F, -66}, {x, -46 + std::abs(x) * 0.1F}, 34, colour);
      break;
    case Hair::Tufts:
      for (const float x : {-26.0F, 26.0F, 0.0F})
        pen.lock({{{{x * 0.7F, -84}, {x, -108}, {x * 1.5F + 12, -120 + std::abs(x) * 0.3F}}}, {26, 16, 2}}, colour);
      paintHairCap(pen, colour);
      for (const float x : {-32.0F, 0.0F, 32.0F})
        pen.curve({{{{x, -70}, {x, -52}, {x - 10, -42}}}, {32, 20, 2}}, colour);
      break;
    case Hair::Swept:
      paintHairCap(pen, colour);
      pen.curve({{{{30, -70}, {-14, -38}, {-76, -30}}}, {30, 52, 14}}, colour);
      pen.curve({{{{34, -68}, {54, -44}, {78, -26}}}, {22, 30, 12}}, colour);
      break;
    default:
      paintHairCap(pen, colour);
      for (const float side : kSides)
        pen.curve({{{{side * 6, -74}, {side * 34, -46}, {side * 76, -30}}}, {22, 40, 14}}, colour);
  }
  pen.arc({0, 0}, 78, 5, sheen, -0.85F, -0.3F);
}

void paintEye(const Pen& pen, const Genes& genes, float side, bool shut) {
  pen.arc({0, -8}, 22, 3.5F, faded(darker(genes.hairColour, 0.25F), 0.8F), -0.42F, 0.42F);
  if (shut) return pen.arc({0, 8}, 14, 5, kDark, -1.15F, 1.15F);
  pen.disc({0, 0}, 18, kWhite);
  pen.disc({-side, 0}, 15.5F, kDark);
  pen.arc({-side, 0}, 10, 6, genes.iris, 1.6F, kTau - 1.6F);
  pen.arc({0, 0}, 17, 3.5F, kDark, -1.35F, 1.35F);
  pen.disc({-6, -6}, 5.5F, kWhite);
  pen.disc({5, 6}, 2.4F, kWhite);
  if (genes.eyes != Eyes::Lashes) return;
  for (const float angle : {0.75F, 1.2F})
    pen.line(toward(side * angle) * 17.0F, toward(side * angle) * 25.0F, 3, kDark);
}

void paintMouth(const Pen& pen, Mouth mouth) {
  if (mouth == Mouth::Smile) return pen.arc({0, -7}, 17, 4.5F, kInsideMouth, kPi - 1, kPi + 1);
  if (mouth == Mouth::Wonder) {
    pen.line({0, 5}, {0, 9}, 17, kInsideMouth);
    return pen.disc({0, 11}, 5, kRose);
  }
  pen.arc({0, 3}, 10, 18, kInsideMouth, kPi / 2 + 0.5F, kPi * 1.5F - 0.5F);
  pen.line({-13, 3}, {13, 3}, 11, kInsideMouth);
  pen.line({-4, 15}, {4, 15}, 10, kRose);
  if (mouth == Mouth::Tooth) pen.line({-4, 2}, {-4, 4}, 8, kWhite);
}

void paintFace(const Pen& pen, const Genes& genes, float seconds) {
  const bool blinks = std::fmod(seconds, kBlinkPeriod) > kBlinkPeriod - kBlinkSeconds;
  for (const float side : kSides) {
    pen.disc({side * 58, 46}, 15, faded(kRose, 0.45F), 9);
    const bool shut = blinks || genes.eyes == Eyes::Laughing || (genes.eyes == Eyes::Wink && side > 0);
    paintEye(pen.at({side * genes.eyeSpacing, kEyeLine}), genes, side, shut);
    if (!genes.mutations.has(Mutation::SpreadShot)) continue;
    for (const Vec2 freckle : {Vec2(47, 51), Vec2(59, 55), Vec2(68, 45)})
      pen.disc({side * freckle.x, freckle.y}, 3.2F, darker(genes.skin, 0.6F));
  }
  pen.arc({0, 29}, 7, 3.2F, darker(genes.skin, 0.35F), kPi - 0.95F, kPi + 0.95F);
  paintMouth(pen.at(kMouth), genes.mouth);
}

void paintSpectacles(const Pen& pen, const Genes& genes) {
  constexpr float kLensRadius = 27;
  const Colour frame = darker(genes.clothes, 0.15F);
  for (const float side : kSides) {
    const Vec2 lens{side * genes.eyeSpacing, kEyeLine};
    pen.disc(lens, kLensRadius, faded(kWhite, 0.06F));
    pen.arc(lens, kLensRadius, 7.5F, darker(frame, 0.6F));
    pen.arc(lens, kLensRadius, 4.5F, frame);
    pen.line(lens + Vec2(side * kLensRadius, -4), {side * kSkullRadius, 6}, 4, frame);
  }
  const float gap = genes.eyeSpacing - kLensRadius;
  pen.curve({{{{-gap, kEyeLine - 2}, {0, kEyeLine - 9}, {gap, kEyeLine - 2}}}, {4, 4, 4}}, frame);
}

/// A ram's, curled.
void paintHorn(const Pen& pen, float side) {
  constexpr int kRidges = 26;
  for (const bool outline : {true, false}) {
    for (int ridge = 0; ridge < kRidges; ++ridge) {
      const float along = static_cast<float>(ridge) / kRidges;
      const Vec2 place = toward(side * (along * 6.6F - 1.3F)) * (27 - 19 * along);
      const float radius = 14 - 9.5F * along;
      const Colour colour = darker(kHorn, outline ? 0.55F : ridge % 3 == 0 ? 0.16F : 0);
      pen.disc(place, outline ? radius + 2.6F : radius, colour);
    }
  }
}

void paintPropeller(const Pen& pen, float seconds) {
  pen.solid({{{0, 0}, {0, -28}, 4}}, kCream);
  pen.solid({{{-9, 1}, {9, 1}, 13}}, kRose);
  const float reach = 30 + 14 * std::cos(seconds * 9);
  pen.line({-48, -30}, {48, -30}, 9, faded(kWhite, 0.25F), 3);
  for (const float side : kSides)
    pen.solid({{{side * 10, -30}, {side * reach, -30 - side * 2}, 11}}, side < 0 ? ink::kAccent : kRose);
  pen.ball({0, -30}, 5.5F, kYellow);
}

}  // namespace

void paintHead(const Pen& pen, const Genes& genes, float seconds) {
  const MutationSet& mutations = genes.mutations;
  if (mutations.has(Mutation::TwinTail)) paintPigtails(pen, genes, seconds);
  paintHairBehind(pen, genes);
  for (const float side : kSides) {
    pen.ball({side * 90, 22}, 16, genes.skin);
    pen.disc({side * 93, 22}, 7, faded(kRose, 0.3F), 2);
  }
  pen.solid({{{0, 0}, {0, 0}, 2 * kSkullRadius}, {{-26, 26}, {26, 26}, 124}}, genes.skin);
  pen.disc({-16, -24}, 38, faded(kCream, 0.14F), 26);
  paintFace(pen, genes, seconds);
  paintHairInFront(pen, genes);
  if (mutations.has(Mutation::HomingShot)) paintSpectacles(pen, genes);
  if (mutations.has(Mutation::Ram)) {
    for (const float side : kSides) paintHorn(pen.at({side * 74, -62}), side);
  }
  if (!mutations.has(Mutation::Whirl)) return;
  // It stands clear of a knot, a tuft or a wisp.
  const bool crownIsTaken = genes.hair == Hair::Topknot || genes.hair == Hair::Tufts || genes.hair == Hair::Wisp;
  const float angle = crownIsTaken ? -0.42F : 0;
  paintPropeller(pen.at(toward(angle) * (genes.hair == Hair::Curls ? 108.0F : 94.0F), angle), seconds);
}

}  // namespace zygote::voyage::child
