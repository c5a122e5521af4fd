# Compiled in every build, so that it can't rot, and linked only where there is a libFuzzer.
add_library(fuzz_entry OBJECT mutator.cpp parsers.cpp)
target_link_libraries(fuzz_entry PUBLIC session test_support)

if(ZYGOTE_FUZZ)
  add_executable(fuzz_parsers)
  target_link_libraries(fuzz_parsers PRIVATE fuzz_entry)
  target_link_options(fuzz_parsers PRIVATE -fsanitize=fuzzer)
endif()
