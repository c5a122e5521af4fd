find_package(embree 3 REQUIRED)
find_package(X11 REQUIRED)

# With the game's own optimisation, since the peers' templates are compiled here.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(speed_bench ${sources})
target_compile_options(speed_bench PRIVATE -O2)
target_link_libraries(speed_bench PRIVATE voyage_trial e2e_support embree PkgConfig::BULLET PNG::PNG X11::X11)
