#include <cstdio>

#include "assetgen/generator.hpp"

int main(int count, char** arguments) {
  try {
    if (count < 2) throw zygote::Error("usage: assetgen_NAME SOURCE_ROOT");
    zygote::generateAssets(arguments[1], {arguments + 2, arguments + count});
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
