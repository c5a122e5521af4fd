// A model without a skeleton, and the OBJ and MTL files that hold it.
#pragma once

#include <string>
#include <vector>

#include "core/error.hpp"
#include "scene/primitive.hpp"

namespace zygote::assetgen {

struct Surface {
  std::string name;
  Vec3 colour{1};
  Vec3 glow{0};
  std::string texture;  ///< Its path from the model's folder. A textured surface is polished too.
};

struct Prop {
  struct Piece {
    Surface surface;
    std::vector<Primitive> meshes;
  };

  std::string name;
  std::vector<Piece> pieces;
};

/// Writes NAME.obj and NAME.mtl.
void writeProp(const Path& folder, const Prop& prop);

/// Trees, flowers, rocks and mountains.
std::vector<Prop> makeScenery();
/// The parts of the puzzles.
std::vector<Prop> makePuzzleParts();

}  // namespace zygote::assetgen
