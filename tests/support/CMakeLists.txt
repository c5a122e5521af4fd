zygote_library(test_support PUBLIC core GTest::gmock rapidcheck $<TARGET_NAME_IF_EXISTS:X11::X11>)
if(WIN32)
  target_link_libraries(test_support PRIVATE PkgConfig::LIBZIP)
endif()
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
set_source_files_properties(files.cpp PROPERTIES COMPILE_DEFINITIONS
  "ZYGOTE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";ZYGOTE_PROGRAM_DIR=\"${CMAKE_RUNTIME_OUTPUT_DIRECTORY}\"")
