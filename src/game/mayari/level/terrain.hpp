// A valley's one terrain: rolling uplands or a sea inside a ring of mountains, with a level's landforms laid on them.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/algebra.hpp"
#include "core/image.hpp"

namespace zygote::mayari {

/// A place as a map shows it: its x and z.
inline Vec2 onMap(Vec3 place) {
  return {place.x, place.z};
}

inline Vec3 atHeight(Vec2 place, float height) {
  return {place.x, height, place.y};
}

/// Smooth, from -1 to 1, with hills and hollows about a unit across.
float noise(Vec2 place);

/// All that lies within `radius` of a line of points, on the map. One point makes a disc.
struct Strip {
  struct Nearest {
    float outside = 0;  ///< How far beyond the strip's edge: negative within it.
    float height = 0;   ///< Of the line's nearest point.
  };

  std::vector<Vec3> points;
  float radius = 1;

  Nearest nearest(Vec2 place) const;
};

struct Landform {
  enum class Kind {
    Ground,  ///< Cut down or built up to the strip's height, with cliffs all round.
    Crag,    ///< A flat top, and sides too steep to stand on.
    Water,   ///< A pit, filled to the strip's height.
    Path,    ///< Only paint.
    Island,  ///< Ground that is only ever built up.
    Upland,  ///< The same, but wild.
  };

  Kind kind = Kind::Ground;
  Strip strip;
  float cliff = 4;   ///< How wide its cliffs are on the map.
  float wobble = 1;  ///< How far its outline wanders.
  float roll = 0;    ///< How far its ground rises and falls.
};

/// Water over all the valley. The moon draws it up to the flood, and by day it ebbs.
struct Sea {
  static constexpr float kEbb = 0;
  static constexpr float kBed = -5;

  float flood = kEbb;
  float seconds = 6;  ///< From one to the other.
};

class Terrain {
 public:
  /// Vertices are a unit apart, and the middle one is at the origin.
  static constexpr int kCells = 320;
  static constexpr float kReach = kCells / 2.0F;
  /// The level of the water where there is none.
  static constexpr float kDry = -1000;

  /// Empty, and only fit to be assigned to.
  Terrain() = default;
  /// Later landforms are laid over earlier ones.
  Terrain(std::span<const Landform> landforms, const std::optional<Sea>& sea);

  static Vec2 placeOf(int column, int row) { return Vec2(column, row) - kReach; }

  const std::shared_ptr<Grid<float>>& heights() const { return heights_; }
  float heightAt(Vec2 place) const;
  Vec3 normalAt(Vec2 place) const;
  const std::optional<Sea>& sea() const { return sea_; }
  /// Of a pit's water, or of the sea at the ebb.
  float waterLevelAt(Vec2 place) const;
  /// The same, at the flood.
  float highWaterAt(Vec2 place) const;
  /// How far outside the nearest path: negative on one.
  float offPath(Vec2 place) const;
  /// The uplands and the mountains, where the level has made no ground for her.
  bool isWild(Vec2 place) const;

 private:
  void lay(const Landform& landform);
  void shape(const Landform& landform, int column, int row);

  std::optional<Sea> sea_;
  std::shared_ptr<Grid<float>> heights_;
  Grid<float> waterLevels_;
  Grid<float> offPath_;
  Grid<float> offGround_;
};

}  // namespace zygote::mayari
