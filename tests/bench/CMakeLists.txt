# As the game is, since what is timed is partly compiled here.
add_compile_options(-O2)

add_library(voyage_trial STATIC trial.cpp)
target_include_directories(voyage_trial PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(voyage_trial PUBLIC game)

add_executable(balance_bench balance_bench.cpp)
target_link_libraries(balance_bench PRIVATE voyage_trial)
add_subdirectory(speed)

add_custom_target(bench COMMAND speed_bench COMMAND balance_bench USES_TERMINAL)
