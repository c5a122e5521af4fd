// What each Look is made of: the colours of its ground and its sky, and what grows there.
#pragma once

#include <array>

#include "game/mayari/level/valley.hpp"
#include "game/mayari/view/props.hpp"

namespace zygote::mayari {

struct GroundColours {
  Vec3 grass;
  Vec3 lightGrass;
  Vec3 highGrass;
  Vec3 path;
  std::array<Vec3, 4> strata;
  std::array<Vec3, 4> highStrata;  ///< What each turns to, up the mountains.
  Vec3 foam;
  Vec3 shallows;
  Vec3 deeps;
  // Below the flood, which shows what the tide will cover.
  Vec3 tidalFlat{0};
  Vec3 tidalRock{0};
};

struct Mood {
  Vec3 horizon;
  Vec3 zenith;
  Vec3 ambient;  ///< The colour of shade.
  Vec3 bounce;   ///< From below. It keeps the cliffs that face away from the light from turning dull.
  Colour clouds;
  Colour ink;
  float stars;
};

struct Flora {
  std::array<Prop, 6> woods;
  float barren = -0.1F;  ///< From -1 to 1: the more, the fewer the woods.
  std::array<Prop, 4> flowers;
  Prop tuft;
  Prop flotsam;            ///< It rises and falls with the sea.
  float flotsamShare = 0;  ///< Of the places where it might be.
};

struct Style {
  GroundColours ground;
  Mood day;
  Mood night;
  Vec3 sunlight;
  Flora flora;
  Vec3 peakTint{1};
  bool snows = false;
};

const Style& styleOf(Look look);

}  // namespace zygote::mayari
