// Carves sketches into pairs of displacement maps: all of the campaign's into texture/maps/, or one beside itself.
#include <fmt/format.h>

#include <cstdio>

#include "assetgen/generator.hpp"
#include "game/voyage/level/sketch_file.hpp"

namespace zygote {
namespace {

void carveInto(const Path& folder, const Path& sketchFile) {
  const auto warn = [](const std::string& message) { fmt::print(stderr, "{}\n", message); };
  const CaveMaps maps = carve(voyage::readSketch(sketchFile, warn));
  const std::string name = sketchFile.stem().string();
  writeAtomically(folder / (name + "_floor.png"), encodePng(maps.floor));
  writeAtomically(folder / (name + "_ceiling.png"), encodePng(maps.ceiling));
  fmt::print("{}: {}x{}\n", name, maps.floor.width, maps.floor.height);
}

void carveCampaign(const Path& root) {
  makeFolder(root / "texture/maps");
  for (const auto& entry : std::filesystem::directory_iterator(root / "src/assetgen/maps/sketches")) {
    if (entry.path().extension() == ".lua") carveInto(root / "texture/maps", entry.path());
  }
}

}  // namespace
}  // namespace zygote

void zygote::generateAssets(const Path& root, const std::set<std::string>& /*words*/) {
  const Path path = std::filesystem::absolute(root);
  path.extension() == ".lua" ? carveInto(path.parent_path(), path) : carveCampaign(path);
}
