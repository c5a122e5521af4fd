// Amanatides and Woo's grid walk, on a pyramid of grids. Where the ray keeps within a square's headroom it leaps the
// square, and tries a larger one next. Where it doesn't, it tries a smaller one, and at last the cells themselves.
//
// Along X and Z the unit here is the cell, which changes no time of contact and makes every corner exact.
#include "world/ray_walk.hpp"

#include <bit>
#include <limits>

#include "world/collision.hpp"
#include "world/sweep.hpp"

namespace zygote {
namespace {

/// More than rounding can move a height.
constexpr double kSlack = 1e-4;
constexpr double kNearZero = 1e-50;

/// The ray's progress along X or Z.
struct Axis {
  double start;
  double motion;
  double perMotion;  ///< The time that one cell takes, which is huge if it doesn't move.
  int forward;       ///< 1 if it moves toward higher cells or not at all, else 0.
  int lastCell;
  int cell;

  Axis(float from, float by, float cellSize, int vertices)
      : start(double{from} / cellSize),
        motion(double{by} / cellSize),
        perMotion(1 / (std::abs(motion) + kNearZero * kNearZero)),
        forward(by >= 0 ? 1 : 0),
        lastCell(vertices - 2),
        cell(std::min(static_cast<int>(start), lastCell)) {}

  /// The line by which it leaves its square of 2^level cells.
  int exitLine(int level) const { return ((cell >> level) + forward) << level; }
  double exitTime(int level) const { return (std::abs(exitLine(level) - start) + kNearZero) * perMotion; }
  /// Whether it is still over the cave.
  bool isInside() const { return cell >= 0 && cell <= lastCell; }

  /// Moves on to a time at which the ray leaves its square, across this axis or the other. It never steps back.
  void leave(int level, double time, bool across) {
    const int farthest = std::min(exitLine(level) - forward, lastCell);
    const int within =
        std::clamp(static_cast<int>(start + motion * time), std::min(cell, farthest), std::max(cell, farthest));
    cell = across ? exitLine(level) + forward - 1 : within;
  }
  /// The same for one cell, by arithmetic, since no processor can predict which way a ray goes.
  void step(bool across) { cell += static_cast<int>(across) * (2 * forward - 1); }
};

struct Crossing {
  double time = std::numeric_limits<double>::infinity();
  Sheet sheet = Sheet::Floor;
  Vec2 rise{0};
};

class RayWalk {
 public:
  RayWalk(const World& world, Vec3 from, Vec3 motion, double limit)
      : world_(world),
        x_(from.x, motion.x, world.cellSize().x, world.columns()),
        z_(from.z, motion.z, world.cellSize().y, world.rows()),
        from_(from),
        motion_(motion),
        limit_(limit) {}

  std::optional<RayHit> run() {
    const auto cells = static_cast<unsigned>(std::max(std::abs(x_.motion), std::abs(z_.motion)) * limit_);
    if (cells < World::kTileCells) return crossCells(limit_);
    // It starts with squares of which it crosses a few.
    int level = std::clamp(static_cast<int>(std::bit_width(cells)) - 2, World::kTileLevel, world_.topLevel());
    do {
      const double exitX = x_.exitTime(level);
      const double exitZ = z_.exitTime(level);
      const double exit = std::min({exitX, exitZ, limit_});
      const glm::ivec2 parent = glm::ivec2(x_.cell, z_.cell) >> (level + 1);
      if (keepsWithin(world_.headroom(level, x_.cell, z_.cell), exit) || missesPortion(level)) {
        x_.leave(level, exit, exitX <= exitZ);
        z_.leave(level, exit, exitX > exitZ);
        time_ = exit;
      } else if (level > World::kTileLevel) {
        --level;
        continue;
      } else if (const auto hit = crossCells(exit)) {
        return hit;
      }
      const bool leftParent = (glm::ivec2(x_.cell, z_.cell) >> (level + 1)) != parent;
      level = std::min(level + static_cast<int>(leftParent), world_.topLevel());
    } while (isUnderWay());
    return std::nullopt;
  }

 private:
  struct Heights {
    double low;
    double high;
  };

  bool isUnderWay() const { return time_ < limit_ && x_.isInside() && z_.isInside(); }

  Heights heightsUntil(double time) const {
    const double first = from_.y + motion_.y * time_;
    const double last = from_.y + motion_.y * time;
    return {std::min(first, last) - kSlack, std::max(first, last) + kSlack};
  }

  bool keepsWithin(WaterColumn headroom, double until) const {
    const Heights heights = heightsUntil(until);
    return std::min(heights.low - headroom.floor, headroom.ceiling - heights.high) > 0;
  }

  bool missesPortion(int level) const {
    if (level != WorldPortion::kLevel) return false;
    const WorldPortion& portion = world_.portionGrid().at(x_.cell >> level, z_.cell >> level);
    return !sweepSpheres({from_, 0}, motion_, portion.bounds, Vec3(0));
  }

  /// A ray that is near both sheets may cross both within one cell.
  std::optional<RayHit> crossCells(double until) {
    do {
      const double exitX = x_.exitTime(0);
      const double exitZ = z_.exitTime(0);
      const double exit = std::min({exitX, exitZ, limit_});
      const Heights heights = heightsUntil(exit);
      const WaterColumn headroom = world_.headroom(WorldPortion::kLevel, x_.cell, z_.cell);
      Crossing first;
      if (heights.low <= headroom.floor) cross<Sheet::Floor>(heights, first);
      if (heights.high >= headroom.ceiling) cross<Sheet::Ceiling>(heights, first);
      if (first.time <= limit_) return RayHit{first.time, world_.normalOfRise(first.sheet, first.rise)};
      x_.step(exitX <= exitZ);
      z_.step(exitX > exitZ);
      time_ = exit;
    } while (time_ < until && isUnderWay());
    return std::nullopt;
  }

  /// Tries both triangles of one sheet in this cell, and keeps a crossing that is earlier than `first`.
  template <Sheet kSheet>
  void cross(Heights heights, Crossing& first) const {
    const CellHeights corners = world_.cellHeights(kSheet, x_.cell, z_.cell);
    if (kSheet == Sheet::Floor ? heights.low > corners.highest() : heights.high < corners.lowest()) return;
    const Precise start(x_.start - x_.cell, from_.y, z_.start - z_.cell);
    const Precise motion(x_.motion, motion_.y, z_.motion);
    Precise left(0, corners.nextRow, 1);
    Precise right(1, corners.nextColumn, 0);
    if (kSheet == Sheet::Ceiling) std::swap(left, right);
    const double nearHalf = timeToTriangle(start, motion, {{0, corners.first, 0}, left, right});
    const double farHalf = timeToTriangle(start, motion, {{1, corners.opposite, 1}, right, left});
    const double time = std::min(nearHalf, farHalf);
    if (time < first.time) first = {time, kSheet, corners.rise(farHalf < nearHalf ? 1 : 0)};
  }

  const World& world_;
  Axis x_;
  Axis z_;
  Vec3 from_;
  Vec3 motion_;
  double limit_;
  double time_ = 0;
};

}  // namespace

[[gnu::flatten]] std::optional<RayHit> walkRay(const World& world, Vec3 from, Vec3 motion, double limit) {
  return RayWalk(world, from, motion, limit).run();
}

}  // namespace zygote
