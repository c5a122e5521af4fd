#pragma once

#include <array>

#include "core/error.hpp"
#include "core/search_path.hpp"
#include "stage/frame.hpp"

namespace zygote::mayari {

// clang-format off
/// Each is an OBJ file in model/mayari/.
enum class Prop {
  Round, Pine, Cherry, FarRound, FarPine, FarCherry, FarPoplar, Daisy, Poppy, Bluebell, Buttercup, Tuft, Mushroom, Bush,
  Lily, Peak, Plant, Bramble, Sprout, Blossom, Sunflower, Stalk, Fronds, Moonstone, Plank, Post, Door, Bowl, Lantern,
  Lamp, Boulder, Moss, Shard, Portal, Statue, Butterfly,
  Palm, Cactus, Fir, FarPalm, FarCactus, FarFir, Starfish, Agave, Pebble, Crystal, Ripple, Billow, Moon,
  Raft, Buoy, Column, RockCap, Shaft, PillarCap, SunCrest, MoonCrest, DialCap, Shadow, ShadowBlock, Ladder, Halo,
  Whale, WhaleAsleep, Fluke, Puffer, PufferAsleep, Swan, SwanAsleep, Count
};
// clang-format on

/// At a place, turned about y, and scaled.
Mat4 standing(Vec3 at, float heading = 0, Vec3 scale = Vec3(1));

/// A model of one matt shape, coloured at its vertices.
std::shared_ptr<const Model> modelOf(Primitive mesh);

class Props {
 public:
  Props(const SearchPath& folder, const Warn& warn);

  /// Adds it with the toon shading that props share.
  Actor& add(Frame& frame, Prop prop, const Mat4& transform, bool castsShadow = true) const;
  /// Copies its matt parts into a larger mesh, which is then drawn at once.
  void stamp(Primitive& mesh, Prop prop, const Mat4& transform, Vec3 tint = Vec3(1)) const;
  /// White, of radius 1, and facing up.
  const std::shared_ptr<const Model>& disc() const { return disc_; }

 private:
  std::array<std::shared_ptr<const Model>, static_cast<std::size_t>(Prop::Count)> models_;
  std::shared_ptr<const Model> disc_;
};

/// A narrow bright edge. Mayari's is wider.
inline constexpr Toon kPropToon{Toon::Detail::Silhouette, 0.3F};

}  // namespace zygote::mayari
