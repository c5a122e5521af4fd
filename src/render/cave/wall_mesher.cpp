#include "render/cave/wall_mesher.hpp"

#include <algorithm>
#include <bit>

namespace zygote {
namespace {

Vec2 groundOf(const Cam& camera) {
  return {camera.placement().position.x, camera.placement().position.z};
}

}  // namespace

WallMesher::WallMesher(const World& world)
    : world_(world), lattice_(world), portionUsed_(world.portionGrid().width, world.portionGrid().height) {
  Grid<Region> base(portionUsed_.width, portionUsed_.height);
  for (std::size_t index = 0; index < base.values.size(); ++index) {
    base.values[index].box.add(world.portions()[index].bounds);
    base.values[index].hasWater = world.portions()[index].hasWater;
  }
  pyramid_.push_back(std::move(base));
  while (pyramid_.back().values.size() > 1) {
    const Grid<Region>& below = pyramid_.back();
    Grid<Region> above((below.width + 1) / 2, (below.height + 1) / 2);
    for (int row = 0; row < below.height; ++row) {
      for (int column = 0; column < below.width; ++column) {
        Region& region = above.at(column / 2, row / 2);
        region.box.add(below.at(column, row).box.low);
        region.box.add(below.at(column, row).box.high);
        region.hasWater |= below.at(column, row).hasWater;
      }
    }
    pyramid_.push_back(std::move(above));
  }
}

const WallMesh& WallMesher::build(const Cam& camera, const Options& options) {
  tiles_.beginFrame();
  mesh_.vertices.clear();
  mesh_.indices.clear();
  std::ranges::fill(portionUsed_.values, 0);
  Node root;
  while (root.span() < std::max(lattice_.size().x, lattice_.size().y)) ++root.level;
  visit(root, camera, options);
  mesh_.firstFarIndex = mesh_.indices.size();
  for (const auto& [tile, drawing] : farTiles_) tile->appendTo(mesh_, drawing);
  farTiles_.clear();
  return mesh_;
}

int WallMesher::portionsUsed() const {
  return static_cast<int>(std::ranges::count(portionUsed_.values, 1));
}

void WallMesher::visit(const Node& node, const Cam& camera, const Options& options) {
  if (node.origin.x >= lattice_.size().x || node.origin.y >= lattice_.size().y) return;
  const auto isCulled = [&](const Bounds& box) {
    return (options.cull && camera.classify(box.sphere()) == Containment::Outside) ||
           (options.horizon && options.horizon->hides(box));
  };
  const auto [first, last] = portionsUnder(node);
  const auto storey = static_cast<int>(std::bit_width(static_cast<unsigned>((first.x ^ last.x) | (first.y ^ last.y))));
  const Region& region = pyramid_[static_cast<std::size_t>(storey)].at(first.x >> storey, first.y >> storey);
  const Sphere bounds = storey == 0 ? world_.portionGrid().at(first.x, first.y).bounds : region.box.sphere();
  if (options.cull && camera.classify(bounds) == Containment::Outside) return;

  const Vec2 viewer = groundOf(camera);
  const Vec2 low = Vec2(node.origin) * lattice_.spacing();
  const Vec2 high = Vec2(node.origin + node.span()) * lattice_.spacing();
  // Before its tiles are built, which is the dear part.
  if (options.horizon &&
      options.horizon->hides(Bounds{{low.x, region.box.low.y, low.y}, {high.x, region.box.high.y, high.y}}))
    return;
  const float gap = glm::distance(viewer, glm::clamp(viewer, low, high));
  if (region.hasWater && node.level > 0 && gap < Tile::kRange * cellWidth(node.level - 1, options)) {
    // The viewer's own quarter first, so that the depth test spares the shading of what is hidden.
    const glm::ivec2 nearest(glm::greaterThan(viewer, (low + high) / 2.0F));
    for (const glm::ivec2 flip : {glm::ivec2(0, 0), {1, 0}, {0, 1}, {1, 1}}) {
      visit({node.origin + (nearest ^ flip) * (node.span() / 2), node.level - 1}, camera, options);
    }
    return;
  }

  if (!options.cull) markPortions(node);
  if (!region.hasWater) return;
  const Tile& tile = tiles_.at(node.origin, node.level, [&] { return Tile(lattice_, node.origin, node.level); });
  if (!tile.hasWater() || isCulled(tile.bounds())) return;
  markPortions(node);
  const Tile::Drawing drawing{viewer, cellWidth(node.level, options), !isCulled(tile.bounds(Sheet::Floor)),
                              options.withCeiling && !isCulled(tile.bounds(Sheet::Ceiling))};
  if (gap >= options.farFrom) {
    farTiles_.emplace_back(&tile, drawing);
  } else {
    tile.appendTo(mesh_, drawing);
  }
}

std::array<glm::ivec2, 2> WallMesher::portionsUnder(const Node& node) const {
  const glm::ivec2 pointsToAPortion = lattice_.division() * WorldPortion::kCells;
  return {node.origin / pointsToAPortion,
          (glm::min(node.origin + node.span(), lattice_.size()) - 1) / pointsToAPortion};
}

void WallMesher::markPortions(const Node& node) {
  const auto [first, last] = portionsUnder(node);
  for (int row = first.y; row <= last.y; ++row) std::fill_n(&portionUsed_.at(first.x, row), last.x - first.x + 1, 1);
}

float WallMesher::cellWidth(int level, const Options& options) const {
  // A level that is finer than the map only rounds it off, which shows less far.
  const bool onlyRounds = (1 << level) < std::min(lattice_.division().x, lattice_.division().y);
  const float detail = onlyRounds ? std::max(options.detail / 2, 1.0F) : options.detail;
  return std::ldexp(std::max(lattice_.spacing().x, lattice_.spacing().y) * detail, level);
}

}  // namespace zygote
