#pragma once

#include "core/algebra.hpp"

namespace zygote::voyage {

/// The ending, as a function of the seconds since the player broke in. It follows the real order of events: the sperm
/// enters, a wave of sparks seals the shell, the two nuclei meet and become one, and that one cell divides.
struct Fusion {
  /// The seconds between which one act plays.
  struct Act {
    float from = 0;
    float to = 0;
  };

  static constexpr Act kEntry{0, 2.8F};
  static constexpr Act kSealing{1.4F, 4.2F};
  static constexpr Act kDissolving{2.4F, 3.8F};
  static constexpr Act kMeeting{3.2F, 7.2F};
  static constexpr Act kMerging{6.8F, 7.8F};
  static constexpr Act kParting{8.8F, 11.2F};
  static constexpr Act kCleaving{9.4F, 12.4F};

  /// `entrance` points from her centre to where the sperm goes in.
  Fusion(const Sphere& shell, Vec3 entrance, float sceneSeconds);

  Sphere ovum;
  Vec3 breach;
  float seconds;
  // How far each act has got, from 0 to 1.
  float entered;
  float sealed;
  float dissolved;
  float met;
  float merged;
  float parted;
  float cleaved;

  Placement sperm() const;
  /// Inside a great ovum the sperm would be lost to sight, so it swells as it goes in.
  float spermScale() const;
  /// Where the camera should be: beside the breach at first, and then drawing back and slowly circling.
  Vec3 standpoint() const;
  /// The line along which the two cells part, which lies across the camera's view when they do.
  Vec3 axis() const;
};

/// From 0 for an ovum that a swimmer sees whole, to 1 for one that fills the sky.
float greatnessOf(const Sphere& shell);

}  // namespace zygote::voyage
