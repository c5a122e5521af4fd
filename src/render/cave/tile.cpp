#include "render/cave/tile.hpp"

namespace zygote {
namespace {

static_assert(2 * Tile::kSlideFrom >= Tile::kRange + 2 * Tile::kCells * 1.415F);

constexpr std::uint32_t kRimRows = 8;

/// A walk along each side of a tile, with the water on its right.
struct RimSide {
  glm::ivec2 start;
  glm::ivec2 step;
};
constexpr std::array<RimSide, 4> kRimSides{{
    {{0, Tile::kCells}, {0, -1}},
    {{0, 0}, {1, 0}},
    {{Tile::kCells, 0}, {0, 1}},
    {{Tile::kCells, Tile::kCells}, {-1, 0}},
}};

/// The coarse vertex that a fine one slides onto. One in the middle of a coarse cell slides along its diagonal.
glm::ivec2 slideTarget(int column, int row) {
  return {(column + 1) / 2, row / 2};
}

std::size_t indexIn(int side, glm::ivec2 at) {
  return static_cast<std::size_t>(at.y) * static_cast<std::size_t>(side) + static_cast<std::size_t>(at.x);
}

/// Exact at both ends, so that neighbours agree to the bit.
WallVertex between(const WallVertex& from, const WallVertex& to, float share) {
  if (share <= 0) return from;
  if (share >= 1) return to;
  const auto mixed = [&](auto a, auto b) { return a + (b - a) * share; };
  return {mixed(from.position, to.position), mixed(from.convexity, to.convexity), mixed(from.normal, to.normal),
          mixed(from.waterDepth, to.waterDepth)};
}

void appendTriangle(WallMesh& mesh, std::size_t a, std::size_t b, std::size_t c) {
  const auto same = [&](std::size_t x, std::size_t y) {
    return mesh.vertices[x].position == mesh.vertices[y].position;
  };
  const auto isDry = [&](std::size_t index) { return mesh.vertices[index].waterDepth < 0; };
  if (same(a, b) || same(b, c) || same(c, a) || (isDry(a) && isDry(b) && isDry(c))) return;
  for (const std::size_t index : {a, b, c}) mesh.indices.push_back(static_cast<std::uint32_t>(index));
}

}  // namespace

Tile::Tile(const Lattice& lattice, glm::ivec2 origin, int level) {
  const int stride = 1 << level;
  const auto isWet = [&](int column, int row) {
    return lattice.waterAt(origin + stride * glm::ivec2(column, row)).depth() > 0 ||
           lattice.waterAt(origin + 2 * stride * slideTarget(column, row)).depth() > 0;
  };
  for (int row = 0; row < kCells; ++row) {
    for (int column = 0; column < kCells; ++column) {
      wetCells_[indexIn(kCells, {column, row})] =
          isWet(column, row) || isWet(column + 1, row) || isWet(column, row + 1) || isWet(column + 1, row + 1);
    }
  }
  if (!hasWater()) return;

  const auto sample = [&](int side, int step) {
    std::vector<Pair> pairs(indexIn(side, {0, side}));
    for (int row = 0; row < side; ++row) {
      for (int column = 0; column < side; ++column) {
        pairs[indexIn(side, {column, row})] = lattice.vertices(origin + step * glm::ivec2(column, row), step);
      }
    }
    return pairs;
  };
  fine_ = sample(kSide, stride);
  coarse_ = sample(kCoarseSide, 2 * stride);

  for (const Pair& pair : fine_) {
    for (std::size_t sheet = 0; sheet < pair.size(); ++sheet) {
      sheetBounds_[sheet].add(pair[sheet].position);
      bounds_.add(pair[sheet].position);
    }
  }
  const glm::ivec2 end = origin + kCells * stride;
  onRim_ = {origin.x == 0, origin.y == 0, end.x >= lattice.size().x, end.y >= lattice.size().y};
}

void Tile::appendTo(WallMesh& mesh, const Drawing& drawing) const {
  if (!drawing.withFloor && !drawing.withCeiling && onRim_ == std::array<bool, 4>{}) return;
  const std::size_t floor = mesh.vertices.size();
  const std::size_t ceiling = floor + fine_.size();
  mesh.vertices.resize(ceiling + fine_.size());
  for (int row = 0; row < kSide; ++row) {
    for (int column = 0; column < kSide; ++column) {
      const std::size_t at = indexIn(kSide, {column, row});
      const Pair& target = coarse_[indexIn(kCoarseSide, slideTarget(column, row))];
      const Vec3 position = fine_[at][0].position;
      const float cellsAway = glm::distance(Vec2(position.x, position.z), drawing.viewer) / drawing.cellWidth;
      const float slide = (cellsAway - kSlideFrom) / (kRange - kSlideFrom - 0.01F);
      mesh.vertices[floor + at] = between(fine_[at][0], target[0], slide);
      mesh.vertices[ceiling + at] = between(fine_[at][1], target[1], slide);
    }
  }

  for (const std::size_t sheet : {floor, ceiling}) {
    if (!(sheet == floor ? drawing.withFloor : drawing.withCeiling)) continue;
    for (std::size_t cell = 0; cell < wetCells_.size(); ++cell) {
      if (!wetCells_[cell]) continue;
      const std::size_t corner = sheet + cell + cell / kCells;
      const std::size_t second = corner + (sheet == floor ? kSide : 1);
      const std::size_t third = corner + (sheet == floor ? 1 : kSide);
      appendTriangle(mesh, corner, second, third);
      appendTriangle(mesh, corner + kSide + 1, third, second);
    }
  }
  for (std::size_t side = 0; side < onRim_.size(); ++side) {
    if (onRim_[side]) appendRim(mesh, floor, side);
  }
}

void Tile::appendRim(WallMesh& mesh, std::size_t firstVertex, std::size_t side) const {
  const RimSide& walk = kRimSides[side];
  const Vec3 inward(-walk.step.y, 0, walk.step.x);
  for (int step = 0; step < kSide; ++step) {
    const std::size_t at = firstVertex + indexIn(kSide, walk.start + step * walk.step);
    const WallVertex foot = mesh.vertices[at];
    const WallVertex head = mesh.vertices[at + fine_.size()];
    const std::size_t post = mesh.vertices.size();
    for (std::uint32_t row = 0; row <= kRimRows; ++row) {
      WallVertex vertex = between(foot, head, static_cast<float>(row) / kRimRows);
      vertex.normal = inward;
      vertex.convexity = row % kRimRows == 0 ? -0.6F : 0;
      mesh.vertices.push_back(vertex);
    }
    if (step == 0) continue;
    const std::size_t previous = post - kRimRows - 1;
    if (foot.waterDepth <= 0 && mesh.vertices[previous].waterDepth <= 0) continue;
    for (std::size_t row = 0; row < kRimRows; ++row) {
      appendTriangle(mesh, previous + row, post + row, previous + row + 1);
      appendTriangle(mesh, post + row, post + row + 1, previous + row + 1);
    }
  }
}

}  // namespace zygote
