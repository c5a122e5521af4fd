find_package(embree 3 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(speed_bench ${sources})
target_link_libraries(speed_bench PRIVATE voyage_trial e2e_support embree PkgConfig::BULLET PNG::PNG)
add_dependencies(speed_bench keyedit)
