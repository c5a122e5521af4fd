#include <iostream>

#include "assetgen/textures/textures.hpp"
#include "core/file.hpp"

int main(int argc, char** argv) try {
  using namespace zygote;
  if (argc != 2) throw Error("usage: assetgen_textures SOURCE_ROOT");
  const Path folder = Path(argv[1]) / "texture";
  makeFolder(folder);
  writeAtomically(folder / "tissue.png", encodePng(assetgen::tissueTexture()));
  writeAtomically(folder / "sprites.png", encodePng(assetgen::spriteTexture()));
  writeAtomically(folder / "toon.png", encodePng(assetgen::toonTexture()));
  writeAtomically(folder / "sky.png", encodePng(assetgen::skyTexture()));
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
