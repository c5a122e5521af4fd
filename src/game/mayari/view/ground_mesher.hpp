// Turns the terrain into meshes that look cut from coloured paper. Triangles are as large as a tolerance allows (a
// right-triangulated irregular network: Evans, Kirkpatrick and Townsend), and are then cut along the lines where
// grass, path, rock and water meet, so that each piece has one colour and every border is crisp with no texture.
#pragma once

#include <functional>

#include "game/mayari/view/style.hpp"
#include "scene/primitive.hpp"

namespace zygote::mayari {

class GroundMesher {
 public:
  /// A chunk's side, in cells.
  static constexpr int kChunkCells = 32;
  static constexpr int kChunks = Terrain::kCells / kChunkCells;

  /// All that varies over the ground. A cut interpolates it.
  struct Sample {
    Vec3 position{0};
    Vec3 normal = kUp;
    float steepness = 0;  ///< Above 0 on rock.
    float offPath = 0;
    float patch = 0;    ///< Above 0 where the grass is lighter.
    float stratum = 0;  ///< Rock changes colour at each whole number.
  };

  /// The terrain and the colours must outlive it.
  GroundMesher(const Terrain& terrain, const GroundColours& colours);

  /// No point of it is much more than `tolerance` from the terrain. A skirt hides the cracks between tolerances.
  Primitive mesh(glm::ivec2 chunk, float tolerance) const;
  /// The sea, which `mesh` leaves out, as it looks within `leeway` of that level. It lies at a height of 0.
  Primitive sea(glm::ivec2 chunk, float tolerance, float level, float leeway) const;

 private:
  class Builder;

  const Sample& at(glm::ivec2 vertex) const { return samples_.at(vertex.x, vertex.y); }
  void measureAll();
  void measure(glm::ivec2 middle, glm::ivec2 toEnd, glm::ivec2 toChild);
  using AddTriangle = std::function<void(std::vector<Sample>)>;
  void triangulate(glm::ivec2 chunk, float tolerance, const AddTriangle& add) const;
  void split(glm::ivec2 first, glm::ivec2 second, glm::ivec2 apex, float tolerance, const AddTriangle& add) const;

  const Terrain* terrain_;
  const GroundColours* colours_;
  Grid<Sample> samples_;
  /// At each vertex: how wrong the mesh would be without it, or without any finer vertex that needs it.
  Grid<float> errors_;
};

}  // namespace zygote::mayari
