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
/// What grows and drifts on the shore, in the desert and in the snow, and the moon.
std::vector<Prop> makeFarLands();
/// Rafts, standing stones and their shadows.
std::vector<Prop> makeSeaParts();
/// Each awake, and asleep.
std::vector<Prop> makeCreatures();

}  // namespace zygote::assetgen
