// Writes model/mayari/ and texture/mayari/.
#include "assetgen/generator.hpp"
#include "assetgen/mayari/prop.hpp"
#include "assetgen/mayari/rigged_figure.hpp"
#include "assetgen/mayari/statue.hpp"
#include "export/gltf_writer.hpp"

void zygote::generateAssets(const Path& root, const std::set<std::string>& /*words*/) {
  const Path models = root / "model/mayari";
  const Path textures = root / "texture/mayari";
  makeFolder(models);
  makeFolder(textures);
  for (const auto make : {assetgen::makeScenery, assetgen::makePuzzleParts, assetgen::makeFarLands,
                          assetgen::makeSeaParts, assetgen::makeCreatures}) {
    for (const assetgen::Prop& prop : make()) writeProp(models, prop);
  }
  assetgen::writeStatue(models, textures);
  const Model mayari = assetgen::makeMayari().model();
  writeAtomically(models / "mayari.glb", encodeGlb(mayari, mayari.clips));
}
