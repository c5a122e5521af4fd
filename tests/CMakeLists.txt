find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Tests take longer to compile than to run.
add_compile_options(-O1)

# zygote_test(NAME LABEL LIBRARY...): every source in and below this folder, as the program test_NAME.
# LABEL is `windowless` or `window`. The target `windowless_tests` builds the first kind.
add_custom_target(windowless_tests)
function(zygote_test name label)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE test_support ${ARGN})
  gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
    PROPERTIES LABELS ${label} TIMEOUT 900 ENVIRONMENT RC_PARAMS=seed=1)
  if(label STREQUAL windowless)
    add_dependencies(windowless_tests test_${name})
  endif()
endfunction()

zygote_add_folders()
