add_executable(voyage_soak voyage_soak.cpp)
target_link_libraries(voyage_soak PRIVATE voyage_trial)
add_executable(random_soak random_soak.cpp)
target_link_libraries(random_soak PRIVATE voyage_trial session)
add_executable(mayari_soak mayari_soak.cpp)
target_link_libraries(mayari_soak PRIVATE game test_support)

# The target `soak` runs those programs, and then each script here with the folder of the programs.
file(GLOB scripts CONFIGURE_DEPENDS *.sh)
foreach(script IN LISTS scripts)
  list(APPEND commands COMMAND bash ${script} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endforeach()
add_custom_target(soak COMMAND voyage_soak COMMAND random_soak COMMAND mayari_soak ${commands} USES_TERMINAL)
add_dependencies(soak zygote keyedit assetgen_icons assetgen_maps assetgen_mayari assetgen_obstacles assetgen_sound
  assetgen_textures)
