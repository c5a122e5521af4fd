#include "game/obstacles/view/wardrobe.hpp"

#include <array>

#include "game/obstacles/view/toy_plans.hpp"
#include "scene/shapes.hpp"

namespace zygote::obstacles {
namespace {

constexpr Vec2 kSwatchGrid{kSwatchColumns, kSwatchRows};

Vec2 cellOf(Swatch swatch) {
  const int index = static_cast<int>(swatch);
  return glm::ivec2(index % kSwatchColumns, index / kSwatchColumns);
}

/// Moves skin, hair and clothes to the white swatch, which keeps their shading, and tints them.
void recolour(Primitive& mesh, const ChildLook& child) {
  const std::array<std::pair<Swatch, Vec3>, 4> dyes{{{Swatch::Skin, child.skin},
                                                     {Swatch::Hair, child.hairColour},
                                                     {Swatch::Stripes, child.shirt},
                                                     {Swatch::Denim, child.trousers}}};
  for (Vertex& vertex : mesh.vertices) {
    const Vec2 cell = glm::floor(vertex.uv * kSwatchGrid);
    for (const auto& [swatch, colour] : dyes) {
      if (cell != cellOf(swatch)) continue;
      vertex.uv += (cellOf(Swatch::White) - cell) / kSwatchGrid;
      vertex.colour = colour;
    }
  }
}

std::vector<std::string> headPiecesOf(const ChildLook& child) {
  constexpr std::array kHair{"wisp", "curls", "fringe", "tufts", "swept", "topknot"};
  std::vector<std::string> pieces{kHair.at(static_cast<std::size_t>(child.hair))};
  if (child.hair != ChildLook::Hair::Wisp) pieces.emplace_back("scalp");
  if (child.freckles) pieces.emplace_back("freckles");
  if (child.spectacles) pieces.emplace_back("spectacles");
  if (child.horns) pieces.emplace_back("horns");
  if (child.propeller) pieces.emplace_back("mast");
  return pieces;
}

}  // namespace

std::shared_ptr<const Model> Wardrobe::part(const std::string& name) const {
  if (!child_) return toys_.part("runner", name);
  if ((name == "pigtail" && !child_->pigtails) || (name == "propeller" && !child_->propeller)) return nullptr;
  const SceneNode base = toys_.part(name == "head" ? "child" : "runner", name)->nodes.front();
  auto mesh = std::make_shared<Primitive>(*base.primitive);
  if (name == "head") {
    for (const std::string& piece : headPiecesOf(*child_)) {
      append(*mesh, *toys_.part("child", piece)->nodes.front().primitive, Mat4(1));
    }
  }
  recolour(*mesh, *child_);
  return modelOf(mesh, base.material);
}

}  // namespace zygote::obstacles
