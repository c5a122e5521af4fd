zygote_library(test_support PUBLIC core GTest::gmock rapidcheck X11::X11)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
set_source_files_properties(files.cpp PROPERTIES COMPILE_DEFINITIONS
  "ZYGOTE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";ZYGOTE_PROGRAM_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
