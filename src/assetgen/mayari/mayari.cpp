// The moon spirit. She stands on the origin, faces -Z, and is about 1.6 tall under her crescent.
#include "assetgen/mayari/rigged_figure.hpp"
#include "assetgen/mayari/solids.hpp"

namespace zygote::assetgen {
namespace {

constexpr Vec3 kFur = rgb(0xfff8ee);
constexpr Vec3 kLilac = rgb(0xb9a2f5);
constexpr Vec3 kDress = rgb(0x6a72e0);
constexpr Vec3 kGold = rgb(0xffd04f);
constexpr Vec3 kEye = rgb(0x27204f);
constexpr Vec3 kBlush = rgb(0xffa9b5);
constexpr std::array kSides{-1.0F, 1.0F};

/// The bones that the clips move. Of a pair, the left comes first.
struct Skeleton {
  std::size_t hips = 0;
  std::size_t head = 0;
  std::size_t crescent = 0;
  std::array<std::size_t, 2> eyes{};
  std::array<std::size_t, 2> arms{};
  std::array<std::size_t, 2> legs{};
  std::array<std::vector<std::size_t>, 2> ears;
  std::vector<std::size_t> tail;
};

std::size_t addBone(RiggedFigure& figure, const std::string& name, std::optional<std::size_t> parent, Vec3 at) {
  figure.bones.push_back({name, parent, at});
  return figure.bones.size() - 1;
}

/// A part that follows one bone.
void attach(RiggedFigure& figure, std::size_t bone, Vec3 colour, Primitive part) {
  for (Vertex& vertex : part.vertices) {
    vertex.bones = {static_cast<std::uint16_t>(bone)};
    vertex.weights = {1, 0, 0, 0};
    vertex.colour = colour;
  }
  append(figure.mesh, part, Mat4(1));
}

/// A soft limb with a bone for each link, whose fur turns lilac toward its tip.
std::vector<std::size_t> addStrand(RiggedFigure& figure, const std::string& name, std::size_t parent,
                                   const std::vector<Vec3>& spine, const std::function<float(float)>& radiusAt) {
  std::vector<std::size_t> chain;
  for (std::size_t link = 0; link + 1 < spine.size(); ++link) {
    chain.push_back(addBone(figure, name + std::to_string(link + 1), link ? chain.back() : parent, spine[link]));
  }
  Primitive part = makeStrand(spine, radiusAt, 7, 2);
  for (std::size_t i = 0; i < part.vertices.size(); ++i) {
    Vertex& vertex = part.vertices[i];
    const float along = static_cast<float>(i) / static_cast<float>(part.vertices.size());
    vertex.colour = glm::mix(kFur, kLilac, glm::smoothstep(0.4F, 0.85F, along));
    for (int slot = 0; slot < 4; ++slot) {
      std::uint16_t& bone = vertex.bones[static_cast<std::size_t>(slot)];
      bone = vertex.weights[slot] > 0 ? static_cast<std::uint16_t>(chain[bone]) : std::uint16_t{0};
    }
  }
  append(figure.mesh, part, Mat4(1));
  return chain;
}

void addHead(RiggedFigure& figure, Skeleton& bones) {
  bones.head = addBone(figure, "head", bones.hips, {0, 0.85F, 0});
  attach(figure, bones.head, kFur, ball({0, 1.2F, 0}, {0.48F, 0.41F, 0.43F}, 4));
  attach(figure, bones.head, kEye,
         tube({{-0.045F, 1.075F, -0.408F}, {0, 1.05F, -0.403F}, {0.045F, 1.075F, -0.408F}}, 0.011F, 0.011F, 3));
  bones.crescent = addBone(figure, "crescent", bones.head, {0, 1.88F, 0});
  attach(figure, bones.crescent, kGold,
         transformed(crescent(0.19F, 0.075F, 5), moved({0, 1.88F, 0}) * turnedDegrees(60, -kForward)));
  for (std::size_t i = 0; i < 2; ++i) {
    const float side = kSides[i];
    const std::string suffix = i == 0 ? "_left" : "_right";
    const Vec3 eye(side * 0.185F, 1.19F, -0.378F);
    const Mat4 onFace = moved(eye) * turnedDegrees(-side * 22, kUp);
    bones.eyes[i] = addBone(figure, "eye" + suffix, bones.head, eye);
    attach(figure, bones.eyes[i], kEye, transformed(ball(Vec3(0), {0.072F, 0.1F, 0.035F}, 2), onFace));
    attach(figure, bones.eyes[i], Vec3(1),
           transformed(ball({0.02F, 0.04F, -0.028F}, {0.026F, 0.028F, 0.012F}, 1), onFace));
    attach(figure, bones.head, kBlush,
           transformed(ball(Vec3(0), {0.075F, 0.045F, 0.02F}, 1),
                       moved({side * 0.3F, 1.075F, -0.3F}) * turnedDegrees(-side * 40, kUp)));
    bones.ears[i] = addStrand(figure, "ear" + suffix, bones.head,
                              {{side * 0.27F, 1.46F, 0.05F},
                               {side * 0.52F, 1.58F, 0.1F},
                               {side * 0.74F, 1.42F, 0.14F},
                               {side * 0.82F, 1.1F, 0.16F}},
                              [](float along) { return 0.065F + 0.085F * std::sin(2.75F * along); });
  }
}

Skeleton addBody(RiggedFigure& figure) {
  Skeleton bones;
  const std::size_t root = addBone(figure, "root", std::nullopt, Vec3(0));
  bones.hips = addBone(figure, "hips", root, {0, 0.4F, 0});
  attach(figure, bones.hips, kDress, lathe({{0, 0.27F}, {0.38F, 0.27F}, {0.33F, 0.5F}, {0.2F, 0.8F}, {0, 0.93F}}, 12));
  attach(figure, bones.hips, kGold, lathe({{0.37F, 0.23F}, {0.41F, 0.27F}, {0.37F, 0.33F}}, 12));
  attach(figure, bones.hips, kBlush, lathe({{0.2F, 0.74F}, {0.27F, 0.8F}, {0.2F, 0.88F}}, 10));
  attach(figure, bones.hips, kGold, transformed(star(0.1F), moved({0, 0.57F, -0.31F}) * turnedDegrees(20, kRight)));
  addHead(figure, bones);
  for (std::size_t i = 0; i < 2; ++i) {
    const float side = kSides[i];
    const std::string suffix = i == 0 ? "_left" : "_right";
    const Vec3 shoulder(side * 0.2F, 0.72F, 0);
    bones.arms[i] = addBone(figure, "arm" + suffix, bones.hips, shoulder);
    attach(figure, bones.arms[i], kFur, tube({shoulder, {side * 0.45F, 0.5F, -0.03F}}, 0.065F, 0.078F, 6));
    const Vec3 hip(side * 0.14F, 0.38F, 0);
    bones.legs[i] = addBone(figure, "leg" + suffix, bones.hips, hip);
    attach(figure, bones.legs[i], kFur, tube({hip, {side * 0.14F, 0.08F, -0.02F}}, 0.075F, 0.092F, 6));
  }
  // The tail sweeps out to her left, where the camera behind her can see its length.
  const std::vector<Vec3> spine{{0, 0.42F, 0.25F},      {0.03F, 0.33F, 0.6F},   {0, 0.28F, 0.95F},
                                {-0.16F, 0.3F, 1.28F},  {-0.42F, 0.4F, 1.52F},  {-0.72F, 0.58F, 1.64F},
                                {-0.96F, 0.84F, 1.64F}, {-1.06F, 1.14F, 1.56F}, {-1.02F, 1.4F, 1.48F}};
  bones.tail =
      addStrand(figure, "tail", bones.hips, spine, [](float along) { return 0.045F + 0.085F * std::sin(3 * along); });
  attach(figure, bones.tail.back(), kGold, transformed(star(0.22F), moved(spine.back() + kUp * 0.12F)));
  return bones;
}

/// A sine of the loop's phase.
float swing(float phase, float lag = 0) {
  return std::sin(kTau * (phase - lag));
}

/// From degrees about x, y and z. About x, a positive turn swings what hangs down forward.
NodePose bent(Vec3 degrees, float lift = 0) {
  return {kUp * lift, Quat(glm::radians(degrees))};
}

/// What tells idling, walking and floating apart. Each function is given the phase, and a limb's side.
struct Manner {
  std::function<NodePose(float)> hips;
  std::function<NodePose(float)> head;
  std::function<Vec3(float, float)> arm;
  std::function<Vec3(float, float)> leg;
  std::function<Vec3(float, float)> ear;
};

RiggedFigure::Animation animate(const Skeleton& bones, const std::string& name, float seconds, const Manner& manner) {
  RiggedFigure::Animation clip{name, seconds, 24, {{bones.hips, manner.hips}, {bones.head, manner.head}}};
  for (std::size_t i = 0; i < 2; ++i) {
    const auto add = [&](std::size_t bone, const std::function<Vec3(float, float)>& degreesAt, float lag) {
      clip.motions.push_back({bone, [=](float phase) { return bent(degreesAt(phase - lag, kSides[i])); }});
    };
    add(bones.arms[i], manner.arm, 0);
    add(bones.legs[i], manner.leg, 0);
    for (std::size_t link = 0; link < bones.ears[i].size(); ++link) {
      add(bones.ears[i][link], manner.ear, 0.07F * static_cast<float>(link));
    }
  }
  return clip;
}

/// Plays over whatever else she does: the tail's wave, the crescent's bob, and a blink.
RiggedFigure::Animation animateTail(const Skeleton& bones) {
  RiggedFigure::Animation clip{"tail", 4, 60};
  for (std::size_t link = 0; link < bones.tail.size(); ++link) {
    const float lag = 0.11F * static_cast<float>(link);
    clip.motions.push_back(
        {bones.tail[link], [lag](float phase) {
           return bent({4 * swing(3 * phase, lag), 11 * swing(2 * phase, lag), 7 * swing(2 * phase, lag + 0.2F)});
         }});
  }
  clip.motions.push_back({bones.crescent, [](float phase) {
                            return bent({0, 25 * swing(phase), 0}, 0.03F * swing(2 * phase));
                          }});
  for (const std::size_t eye : bones.eyes) {
    clip.motions.push_back({eye, [](float phase) {
                              return NodePose{.scale = {1, std::abs(phase - 0.81F) < 0.012F ? 0.12F : 1, 1}};
                            }});
  }
  return clip;
}

}  // namespace

RiggedFigure makeMayari() {
  RiggedFigure figure;
  const Skeleton bones = addBody(figure);
  const Manner idle{[](float phase) {
                      return bent({0, 0, 2 * swing(phase)}, 0.012F * swing(2 * phase));
                    },
                    [](float phase) {
                      return bent({2 * swing(2 * phase, 0.1F), 14 * swing(phase, 0.2F), 4 * swing(phase)});
                    },
                    [](float phase, float side) { return Vec3(0, 0, side * 5 * swing(2 * phase)); },
                    [](float /*phase*/, float /*side*/) { return Vec3(0); },
                    [](float phase, float side) { return Vec3(0, 0, side * 4 * swing(2 * phase, 0.2F)); }};
  const Manner walk{
      [](float phase) {
        return bent({-9, 7 * swing(phase), 4 * swing(phase)}, 0.06F + 0.06F * swing(2 * phase, 0.25F));
      },
      [](float phase) {
        return bent({5 + 3 * swing(2 * phase, 0.4F), -5 * swing(phase), -3 * swing(phase)});
      },
      [](float phase, float side) { return Vec3(-side * 48 * swing(phase), 0, side * 12); },
      [](float phase, float side) { return Vec3(side * 55 * swing(phase), 0, 0); },
      [](float phase, float side) { return Vec3(-6, -side * 13, side * (5 + 10 * swing(2 * phase, 0.45F))); }};
  const Manner floating{[](float phase) {
                          return bent({-16, 0, 0}, 0.08F + 0.04F * swing(phase));
                        },
                        [](float phase) {
                          return bent({14 + 2 * swing(phase), 0, 0});
                        },
                        [](float phase, float side) { return Vec3(0, 0, side * (62 + 12 * swing(phase, 0.1F))); },
                        [](float phase, float side) { return Vec3(-30 + side * 14 * swing(phase), 0, 0); },
                        [](float phase, float side) { return Vec3(0, -side * 4, side * (16 + 19 * swing(phase))); }};
  figure.animations = {animate(bones, "idle", 4, idle), animate(bones, "walk", 0.46F, walk),
                       animate(bones, "float", 0.5F, floating), animateTail(bones)};
  return figure;
}

}  // namespace zygote::assetgen
