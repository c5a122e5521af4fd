# As the game is, since what is timed is partly compiled here.
add_compile_options(-O2)

add_library(voyage_trial STATIC trial.cpp endless_trial.cpp)
target_include_directories(voyage_trial PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(voyage_trial PUBLIC game)

foreach(bench balance_bench fairness_bench)
  add_executable(${bench} ${bench}.cpp)
  target_link_libraries(${bench} PRIVATE voyage_trial)
endforeach()
add_executable(endless_bench endless_bench.cpp)
target_link_libraries(endless_bench PRIVATE voyage_trial)
add_executable(keyedit_bench keyedit_bench.cpp)
target_link_libraries(keyedit_bench PRIVATE key_front test_support ImGui::ImGui PkgConfig::SDL2)
add_executable(obstacles_bench obstacles_bench.cpp)
target_link_libraries(obstacles_bench PRIVATE game)
add_subdirectory(speed)

add_custom_target(bench COMMAND speed_bench COMMAND keyedit_bench COMMAND balance_bench COMMAND fairness_bench
  COMMAND endless_bench
  COMMAND obstacles_bench ${PROJECT_SOURCE_DIR}/model/levels/obstacles/second-cup.addon.lua USES_TERMINAL)
