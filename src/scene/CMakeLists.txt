# The C++ build of Lua: the errors of the C build would skip destructors.
pkg_check_modules(LUA REQUIRED IMPORTED_TARGET GLOBAL lua5.4-c++)
pkg_check_modules(ASSIMP REQUIRED IMPORTED_TARGET GLOBAL assimp)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET GLOBAL stb)
zygote_library(scene PUBLIC core PkgConfig::LUA PRIVATE PkgConfig::ASSIMP PkgConfig::STB)
