pkg_check_modules(VORBISENC REQUIRED IMPORTED_TARGET vorbisenc vorbis ogg)

# All but generate.cpp is a library, so that the tests can reach it.
file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(synthesiser STATIC ${sources})
target_precompile_headers(synthesiser REUSE_FROM precompiled)
target_link_libraries(synthesiser PUBLIC core PRIVATE PkgConfig::VORBISENC)

add_executable(assetgen_sound generate.cpp)
target_link_libraries(assetgen_sound PRIVATE assetgen_main synthesiser)
add_custom_target(assets_sound COMMAND assetgen_sound ${PROJECT_SOURCE_DIR} USES_TERMINAL)
add_dependencies(assets assets_sound)
