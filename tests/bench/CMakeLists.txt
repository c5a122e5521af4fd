add_library(voyage_trial STATIC trial.cpp)
target_include_directories(voyage_trial PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(voyage_trial PUBLIC game)

# Each NAME_bench.cpp is a program that prints a table. The target `bench` runs them one after another.
file(GLOB benchmarks CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS benchmarks)
  get_filename_component(program ${source} NAME_WE)
  add_executable(${program} ${source})
  target_link_libraries(${program} PRIVATE voyage_trial)
  list(APPEND commands COMMAND ${program})
endforeach()
add_custom_target(bench ${commands} USES_TERMINAL)
