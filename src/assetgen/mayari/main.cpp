// Writes model/mayari/ and texture/mayari/.
#include <fmt/format.h>

#include "assetgen/mayari/prop.hpp"
#include "assetgen/mayari/rigged_figure.hpp"
#include "assetgen/mayari/statue.hpp"
#include "core/file.hpp"
#include "export/gltf_writer.hpp"

int main(int count, char** arguments) {
  using namespace zygote;
  try {
    if (count != 2) throw Error("usage: assetgen_mayari SOURCE_ROOT");
    const Path models = Path(arguments[1]) / "model/mayari";
    const Path textures = Path(arguments[1]) / "texture/mayari";
    makeFolder(models);
    makeFolder(textures);
    for (const assetgen::Prop& prop : assetgen::makeScenery()) writeProp(models, prop);
    for (const assetgen::Prop& prop : assetgen::makePuzzleParts()) writeProp(models, prop);
    assetgen::writeStatue(models, textures);
    const Model mayari = assetgen::makeMayari().model();
    writeAtomically(models / "mayari.glb", encodeGlb(mayari, mayari.clips));
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
