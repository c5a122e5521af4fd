# The generators of everything in texture/ and sound/. `./run assets` builds the target `assets`, which runs them.
if(NOT ZYGOTE_TESTS)
  return()
endif()

add_custom_target(assets)
add_library(assetgen_main STATIC main.cpp)
target_link_libraries(assetgen_main PUBLIC core)

# zygote_generator(NAME LIBRARY...): this folder as the program assetgen_NAME, which is given the source tree's root.
function(zygote_generator name)
  add_executable(assetgen_${name})
  zygote_sources(assetgen_${name})
  target_link_libraries(assetgen_${name} PRIVATE assetgen_main ${ARGN})
  add_custom_target(assets_${name} COMMAND assetgen_${name} ${PROJECT_SOURCE_DIR} USES_TERMINAL)
  add_dependencies(assets assets_${name})
endfunction()

zygote_add_folders()
