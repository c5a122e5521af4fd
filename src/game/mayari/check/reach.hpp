// Where she could ever come to, found without playing. It errs in her favour: every platform is there at once, wherever
// it can go; no plant, bramble or door is in the way; the sea stays at the ebb; and she floats a little higher and
// farther than she really can. So what it does not reach, she can't.
#pragma once

#include "game/mayari/level/valley.hpp"

namespace zygote::mayari {

class Reach {
 public:
  /// The valley must outlive it.
  Reach(const Valley& valley, Vec3 start);

  /// Whether she could stand within `radius` of a place, and at about its height.
  bool comesNear(Vec3 place, float radius) const;

 private:
  /// Somewhere on a platform, which she may land on at `low` and leave from `high`.
  struct Spot {
    Vec2 place{0};
    float low = 0;
    float high = 0;
  };
  /// From any spot of a platform, she can come to all the others.
  using Platform = std::vector<Spot>;

  static std::vector<Platform> platformsOf(const Valley& valley);
  /// Says whether she can stand there.
  bool visit(Vec2 place);
  /// `margin` is how far she may walk before she leaps.
  void leapFrom(Vec3 from, float margin);

  const Terrain* terrain_;
  Grid<int> reached_;
  std::vector<Vec2> waiting_;
  std::vector<Platform> unreached_;
  std::vector<Spot> spots_;  ///< Of the platforms that she has reached.
};

}  // namespace zygote::mayari
