// A joint, and the ways in which it may move. Every joint turns about x and y. A model may also let one turn about z,
// stretch and slide.
#pragma once

#include <array>
#include <bitset>
#include <string>
#include <string_view>

#include "core/algebra.hpp"

namespace zygote {

/// Each has three axes: x, y and z.
enum class JointMotion { Turn, Stretch, Slide };

/// As models and KEY files spell them. An *axis* is an index into this.
inline constexpr std::array<std::string_view, 9> kAxisNames{"x",         "y",       "z",       "stretch_x", "stretch_y",
                                                            "stretch_z", "slide_x", "slide_y", "slide_z"};
inline constexpr std::size_t kAxisCount = kAxisNames.size();
inline constexpr std::size_t kAxisZ = 2;

using JointAxes = std::bitset<kAxisCount>;
/// The turns about x and y.
inline constexpr JointAxes kBasicAxes{0b11};
inline constexpr JointAxes kAllAxes{~0ULL};

constexpr JointMotion motionOf(std::size_t axis) {
  return static_cast<JointMotion>(axis / 3);
}

constexpr JointAxes axesOf(JointMotion motion) {
  return 0b111ULL << (3 * static_cast<unsigned>(motion));
}

/// The axis of that name, all three for "stretch" or "slide", and otherwise none.
JointAxes axesNamed(std::string_view name);

/// A number for each axis.
struct JointPose {
  Vec3 angles{0};
  Vec3 stretch{1};
  Vec3 slide{0};

  float& operator[](std::size_t axis) { return (axis < 3 ? angles : axis < 6 ? stretch : slide)[part(axis)]; }
  float operator[](std::size_t axis) const { return (axis < 3 ? angles : axis < 6 ? stretch : slide)[part(axis)]; }
  bool operator==(const JointPose&) const = default;

  /// Rx * Ry * Rz.
  Mat4 turn() const;
  /// Slide * turn * stretch, which follows the joint's own transform.
  Mat4 matrix() const;

 private:
  static int part(std::size_t axis) { return static_cast<int>(axis % 3); }
};

struct Joint {
  std::string name;  ///< As a KEY file spells it, so unique in the model.
  std::size_t node = 0;
  JointPose minimum;
  JointPose initial;
  JointPose maximum;
  JointAxes axes = kBasicAxes;  ///< Those that the model gave a range. On the others, all three poses are neutral.

  JointPose clamp(const JointPose& pose) const {
    return {glm::clamp(pose.angles, minimum.angles, maximum.angles),
            glm::clamp(pose.stretch, minimum.stretch, maximum.stretch),
            glm::clamp(pose.slide, minimum.slide, maximum.slide)};
  }
  /// The axes whose range is more than one value.
  JointAxes freeAxes() const;
};

}  // namespace zygote
