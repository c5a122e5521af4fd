#include "assetgen/generator.hpp"
#include "assetgen/textures/textures.hpp"

void zygote::generateAssets(const Path& root, const std::set<std::string>& /*words*/) {
  const Path folder = root / "texture";
  makeFolder(folder);
  writeAtomically(folder / "tissue.png", encodePng(assetgen::tissueTexture()));
  writeAtomically(folder / "sprites.png", encodePng(assetgen::spriteTexture()));
  writeAtomically(folder / "toon.png", encodePng(assetgen::toonTexture()));
  writeAtomically(folder / "sky.png", encodePng(assetgen::skyTexture()));
}
