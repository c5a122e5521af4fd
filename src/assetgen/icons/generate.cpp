// Draws texture/mutation/NAME.png: the emblem of each mutation. Weapons are green, the body blue, and feeding gold.
#include "assetgen/generator.hpp"
#include "assetgen/icons/pen.hpp"
#include "game/voyage/rules/mutation.hpp"

namespace zygote::icons {
namespace {

using voyage::Mutation;

constexpr int kSide = 192;
constexpr float kLine = 0.04F;
constexpr Vec3 kWhite{0.93F, 0.98F, 1};
constexpr Vec3 kBlue{0.45F, 0.85F, 1};
constexpr Vec3 kGreen{0.45F, 1, 0.75F};
constexpr Vec3 kGold{1, 0.82F, 0.42F};
constexpr Vec3 kViolet{0.8F, 0.58F, 1};

/// A tail that hangs from `root`, ending `lean` to one side. `swing` is the reach of its wave.
void tail(Pen& pen, Vec2 root, float length, float lean, float swing) {
  pen.curve([=](float t) { return root + Vec2((lean + swing * std::sin(8 * t)) * t, -length * t); }, 0.055F, 0.015F);
}

void head(Pen& pen, Vec2 centre, float size) {
  pen.line(centre - Vec2(0, 0.3F * size), centre + Vec2(0, 0.45F * size), size, 0.75F * size);
}

void sperm(Pen& pen, Vec2 centre, float size, float length) {
  head(pen, centre, size);
  tail(pen, centre - Vec2(0, size), length, 0, 0.16F);
}

void twinTail(Pen& pen) {
  head(pen, {0, 0.42F}, 0.19F);
  pen.dip(kBlue);
  for (const float side : {-1.0F, 1.0F}) tail(pen, {0, 0.15F}, 0.8F, 0.27F * side, 0.13F * side);
}

void spreadShot(Pen& pen) {
  pen.dot({0, -0.55F}, 0.13F);
  pen.dip(kGreen);
  for (const float turn : {-0.52F, 0.0F, 0.52F}) {
    const Vec2 way = heading(kPi / 2 + turn);
    pen.line(Vec2(0, -0.55F) + way * 0.3F, Vec2(0, -0.55F) + way * 1.0F, 0.015F, 0.11F);
  }
}

void homingShot(Pen& pen) {
  pen.arc({0.3F, 0.28F}, 0.27F, kLine);
  pen.dot({0.3F, 0.28F}, 0.09F);
  pen.dip(kGreen);
  pen.curve([](float t) { return Vec2(0.05F, -0.2F) + heading(glm::mix(4.7F, 2.05F, t)) * 0.5F; }, 0.015F, 0.11F);
}

void ram(Pen& pen) {
  sperm(pen, {0, -0.02F}, 0.18F, 0.55F);
  pen.dip(kGold);
  pen.arc({0, 0.02F}, 0.35F, 0.07F, 0.15F, kPi - 0.15F);
  for (const float turn : {-0.7F, 0.0F, 0.7F}) {
    pen.line(heading(kPi / 2 + turn) * 0.56F, heading(kPi / 2 + turn) * 0.76F, kLine, 0.015F);
  }
}

void shield(Pen& pen) {
  sperm(pen, {0, 0.2F}, 0.16F, 0.8F);
  pen.arc({0, 0.18F}, 0.37F, 0.02F, 1.9F, 2.8F);
  pen.dip(kBlue);
  pen.arc({0, 0.18F}, 0.5F, 0.05F, -1.15F, kPi + 1.15F);
}

void camouflage(Pen& pen) {
  pen.dot({0, 0}, 0.17F);
  pen.dip(kViolet);
  // An eye whose lids break up into spots.
  for (int spot = -5; spot <= 5; ++spot) {
    const float along = static_cast<float>(spot) / 5;
    for (const float lid : {-1.0F, 1.0F})
      pen.dot({0.68F * along, 0.38F * lid * (1 - along * along)}, 0.052F - 0.028F * along);
  }
  pen.line({-0.42F, -0.52F}, {0.42F, 0.52F}, 0.045F, 0.045F);
}

void lance(Pen& pen) {
  const Vec2 bounce{-0.08F, -0.42F};
  const Vec2 tip{0.5F, 0.55F};
  pen.line({-0.45F, -0.55F}, {0.35F, -0.55F}, kLine, kLine);
  pen.dot(glm::mix(bounce, tip, 0.45F), 0.19F);
  pen.dip(kGreen);
  pen.line({-0.58F, 0.35F}, bounce, 0.012F, 0.04F);
  pen.line(bounce, tip, 0.04F, 0.045F);
  pen.line(glm::mix(bounce, tip, 0.8F), tip * 1.12F, 0.1F, 0.01F);
}

void burstShot(Pen& pen) {
  pen.dot({0, 0}, 0.17F);
  pen.dip(kGreen);
  for (int ray = 0; ray < 12; ++ray) {
    const Vec2 way = heading(kTau * static_cast<float>(ray) / 12);
    pen.line(way * 0.3F, way * (ray % 2 == 0 ? 0.66F : 0.5F), 0.015F, ray % 2 == 0 ? 0.07F : 0.04F);
  }
}

void scavenger(Pen& pen) {
  sperm(pen, {0, -0.18F}, 0.15F, 0.45F);
  pen.dip(kGold);
  for (const float turn : {-0.85F, 0.0F, 0.85F}) {
    const Vec2 way = heading(kPi / 2 + turn);
    const Vec2 sugar = Vec2(0, -0.15F) + way * 0.68F;
    pen.line(sugar - way * 0.38F, sugar - way * 0.24F, 0.03F, 0.015F);
    for (int edge = 0; edge < 6; ++edge) {
      const float angle = kTau * static_cast<float>(edge) / 6;
      pen.line(sugar + heading(angle) * 0.15F, sugar + heading(angle + kTau / 6) * 0.15F, 0.032F, 0.032F);
    }
  }
}

void slickCoat(Pen& pen) {
  pen.arc({0, -0.2F}, 0.26F, 0.03F, 3.2F, 4.4F);
  pen.dip(kBlue);
  // The teardrop curve.
  pen.curve([](float t) { return Vec2(0.58F * std::sin(kTau * t) * std::sin(kPi * t), 0.65F * std::cos(kTau * t)); },
            0.045F, 0.045F);
}

void whirl(Pen& pen) {
  pen.dot({0, 0}, 0.12F);
  pen.dip(kBlue);
  for (const float arm : {0.0F, kTau / 3, 2 * kTau / 3}) {
    pen.curve([=](float t) { return heading(arm + 2.9F * t) * (0.25F + 0.48F * t); }, 0.075F, 0.015F);
  }
}

void mitochondria(Pen& pen) {
  const Vec2 along = heading(0.7F);
  const Vec2 across{-along.y, along.x};
  pen.curve([=](float t) { return along * (t - 0.5F) + across * (0.24F * std::sin(kPi * t) * std::sin(8 * kPi * t)); },
            0.03F, 0.03F);
  pen.dip(kGold);
  for (const float side : {-1.0F, 1.0F}) {
    pen.arc(along * (0.34F * side), 0.36F, 0.045F, 0.7F - side * kPi / 2, 0.7F - side * kPi / 2 + kPi);
    pen.line(across * (0.36F * side) - along * 0.34F, across * (0.36F * side) + along * 0.34F, 0.045F, 0.045F);
  }
}

/// Endless offers it in place of a mutation: a membrane, and a cross.
void rest(Pen& pen) {
  for (const Vec2 arm : {Vec2(0.24F, 0), Vec2(0, 0.24F)}) pen.line(-arm, arm, 0.07F, 0.07F);
  pen.dip(kBlue);
  for (int lipid = 0; lipid < 16; ++lipid) pen.dot(heading(kTau * static_cast<float>(lipid) / 16) * 0.58F, 0.07F);
}

/// Two mutations that have combined.
void pair(Pen& pen) {
  pen.arc({-0.24F, 0}, 0.4F, 0.05F);
  pen.dip(kGold);
  pen.arc({0.24F, 0}, 0.4F, 0.05F);
}

void draw(Pen& pen, Mutation mutation) {
  pen.dip(kWhite);
  switch (mutation) {
    case Mutation::TwinTail: return twinTail(pen);
    case Mutation::SpreadShot: return spreadShot(pen);
    case Mutation::HomingShot: return homingShot(pen);
    case Mutation::Ram: return ram(pen);
    case Mutation::Shield: return shield(pen);
    case Mutation::Camouflage: return camouflage(pen);
    case Mutation::Lance: return lance(pen);
    case Mutation::BurstShot: return burstShot(pen);
    case Mutation::Scavenger: return scavenger(pen);
    case Mutation::SlickCoat: return slickCoat(pen);
    case Mutation::Whirl: return whirl(pen);
    case Mutation::Mitochondria: return mitochondria(pen);
  }
}

void drawAll(const Path& root) {
  const Path folder = root / "texture" / "mutation";
  makeFolder(folder);
  for (const voyage::MutationInfo& info : voyage::kMutations) {
    Pen pen;
    draw(pen, info.mutation);
    writeAtomically(folder / (std::string(info.name) + ".png"), encodePng(pen.paint(kSide)));
  }
  for (const auto& [file, drawEmblem] : {std::pair("rest.png", &rest), std::pair("pair.png", &pair)}) {
    Pen pen;
    pen.dip(kWhite);
    drawEmblem(pen);
    writeAtomically(folder / file, encodePng(pen.paint(kSide)));
  }
}

}  // namespace
}  // namespace zygote::icons

void zygote::generateAssets(const Path& root, const std::set<std::string>& /*words*/) {
  icons::drawAll(root);
}
