file(CONFIGURE OUTPUT stb_image.c CONTENT "#define STB_IMAGE_IMPLEMENTATION\n#include <stb_image.h>\n")
add_library(stb_image STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb_image.c)
target_include_directories(stb_image SYSTEM PUBLIC ${STB_INCLUDE_DIR})
target_compile_options(stb_image PRIVATE -O1 -w)

zygote_library(scene PUBLIC core PRIVATE Lua::Lua PkgConfig::ASSIMP stb_image)
