#include "game/obstacles/view/block_mesher.hpp"

#include <algorithm>
#include <span>

#include "game/obstacles/view/toy_plans.hpp"
#include "scene/shapes.hpp"

namespace zygote::obstacles {
namespace {

constexpr int kRowsToAMesh = 4;

int blocksAlong(float length) {
  return std::max(1, static_cast<int>(std::round(length / BlockMesher::kBlockSide)));
}

glm::ivec2 letterCell(int paint, Random& random) {
  return {paint, atlas::kFirstLetterRow + static_cast<int>(random.below(atlas::kLetterRows))};
}

/// Whether there is something to run onto here, with no jump.
bool isGround(const Course& course, Vec3 place) {
  const auto holds = [&](const Platform& ground) { return ground.covers(place) && ground.top.y == place.y; };
  return std::ranges::any_of(course.platforms, holds) || std::ranges::any_of(course.toys, [&](const Toy& toy) {
           const std::optional<Platform> deck = deckOf(toy);
           return deck && holds(*deck);
         });
}

/// Carries the vertices of one block, from `first` on, from a platform's own space to the world.
void wind(Primitive& mesh, std::size_t first, const Track& track, Vec3 top, Vec3 blockCentre) {
  const Quat lean = track.laid(top + blockCentre).orientation;
  for (Vertex& vertex : std::span(mesh.vertices).subspan(first)) {
    vertex.position = track.toWorld(top + vertex.position);
    vertex.normal = lean * vertex.normal;
  }
}

}  // namespace

BlockMesher::BlockMesher(ModelCache& toys)
    : top_(toys.part("block", "top")->nodes.front()),
      wall_(toys.part("block", "wall")->nodes.front()),
      bottom_(toys.part("block", "bottom")->nodes.front()) {}

SceneObject BlockMesher::platform(const Course& course, const Platform& platform, Random& random) const {
  const bool winds = !course.track.isPlain(platform.start(), platform.end());
  const int columns = blocksAlong(platform.width);
  const int rows = blocksAlong(platform.length);
  const Vec3 size{platform.width / static_cast<float>(columns), platform.depth(),
                  platform.length / static_cast<float>(rows)};
  const Vec3 firstCentre = Vec3(size.x - platform.width, -size.y, platform.length - size.z) / 2.0F;
  const int paint = static_cast<int>(platform.paint);

  SceneObject whole{.castsShadow = false};
  for (int firstRow = 0; firstRow < rows; firstRow += kRowsToAMesh) {
    auto mesh = std::make_shared<Primitive>();
    for (int row = firstRow; row < std::min(rows, firstRow + kRowsToAMesh); ++row) {
      for (int column = 0; column < columns; ++column) {
        const int shade = (row + column) % 2 == 0 ? atlas::kDeepRow : atlas::kPaleRow;
        Block block{.centre = firstCentre + Vec3(column, 0, -row) * size,
                    .size = size,
                    .topCell = {paint, shade},
                    .sideCell = letterCell(static_cast<int>(random.below(kPaints)), random),
                    .walls = {row == 0, column == columns - 1, row == rows - 1, column == 0}};
        const Vec3 beyond = platform.top + Vec3(block.centre.x, 0, -platform.length / 2 - 0.1F);
        if (row == rows - 1 && !isGround(course, beyond)) block.topCell.y = atlas::kEdgeRow;
        if (platform.biscuit) {
          block.topCell = {0, atlas::kBiscuitRow};
          block.sideCell = {1, atlas::kBiscuitRow};
        }
        const std::size_t first = mesh->vertices.size();
        addBlock(*mesh, block);
        if (winds) wind(*mesh, first, course.track, platform.top, block.centre);
      }
    }
    whole.children.push_back({.model = modelOf(mesh, top_.material)});
  }
  return whole;
}

SceneObject BlockMesher::slab(Vec3 size, Random& random) const {
  const glm::ivec3 count{blocksAlong(size.x), 1, blocksAlong(size.z)};
  const Vec3 blockSize = size / Vec3(count);
  auto mesh = std::make_shared<Primitive>();
  for (int index = 0; index < count.x * count.z; ++index) {
    const glm::ivec3 cell{index % count.x, 0, index / count.x};
    const auto paint = static_cast<int>(random.below(kPaints));
    addBlock(*mesh, {.centre = (Vec3(cell) + 0.5F) * blockSize - size / 2.0F,
                     .size = blockSize,
                     .topCell = letterCell(paint, random),
                     .sideCell = {paint, atlas::kDeepRow},
                     .walls = {cell.z == count.z - 1, cell.x == count.x - 1, cell.z == 0, cell.x == 0}});
  }
  return {.model = modelOf(mesh, top_.material)};
}

SceneObject BlockMesher::towers(const std::vector<int>& heights, Random& random) const {
  auto mesh = std::make_shared<Primitive>();
  for (std::size_t column = 0; column < heights.size(); ++column) {
    for (int level = 0; level < heights[column]; ++level) {
      const auto paint = static_cast<int>(random.below(kPaints));
      addBlock(*mesh, {.centre = topOf(heights, column) - kUp * ((static_cast<float>(level) + 0.5F) * kBlockSide),
                       .turn = random.between(-0.2F, 0.2F),
                       .topCell = {paint, atlas::kDeepRow},
                       .sideCell = letterCell(paint, random)});
    }
  }
  return {.model = modelOf(mesh, top_.material)};
}

Vec3 BlockMesher::topOf(const std::vector<int>& heights, std::size_t column) {
  constexpr float kSpacing = 1.12F;
  const float fromMiddle = static_cast<float>(column) - static_cast<float>(heights.size() - 1) / 2;
  return Vec3(fromMiddle * kSpacing, heights[column], 0) * kBlockSide;
}

void BlockMesher::addBlock(Primitive& mesh, const Block& block) const {
  const auto addPiece = [&](const SceneNode& piece, int quarterTurns, glm::ivec2 cell) {
    Primitive sized;
    append(sized, *piece.primitive, turned(static_cast<float>(quarterTurns) * kPi / 2, kUp));
    for (Vertex& vertex : sized.vertices) {
      vertex.position += glm::sign(vertex.position) * (block.size - 1.0F) / 2.0F;
      vertex.uv = (Vec2(cell) + vertex.uv) / static_cast<float>(atlas::kCells);
    }
    append(mesh, sized, moved(block.centre) * turned(block.turn, kUp));
  };
  addPiece(top_, 0, block.topCell);
  addPiece(bottom_, 0, block.topCell);
  for (std::size_t side = 0; side < block.walls.size(); ++side) {
    if (block.walls[side]) addPiece(wall_, static_cast<int>(side), block.sideCell);
  }
}

}  // namespace zygote::obstacles
