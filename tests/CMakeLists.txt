if(NOT TARGET keyedit)
  message(FATAL_ERROR "The tests need keyedit")
endif()
find_package(GTest REQUIRED)
if(WIN32)
  add_library(rapidcheck INTERFACE)
  target_include_directories(rapidcheck SYSTEM INTERFACE support/windows)
else()
  find_package(rapidcheck REQUIRED)
  find_package(X11 REQUIRED)
endif()
include(GoogleTest)

# Tests take longer to compile than to run.
add_compile_options(-O0)
zygote_precompile(precompiled_for_tests <gmock/gmock.h> <rapidcheck/gtest.h>)
target_link_libraries(precompiled_for_tests PRIVATE GTest::gmock rapidcheck)

add_library(test_main STATIC main.cpp)
target_link_libraries(test_main PUBLIC scene GTest::gmock)

# zygote_test(NAME LABEL LIBRARY...): every source in and below this folder, as the program test_NAME.
# LABEL is `windowless` or `window`. The target LABEL_tests builds those of one kind.
add_custom_target(windowless_tests)
add_custom_target(window_tests)
function(zygote_test name label)
  add_executable(test_${name})
  zygote_sources(test_${name})
  target_link_libraries(test_${name} PRIVATE test_main test_support ${ARGN})
  gtest_discover_tests(test_${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
    PROPERTIES LABELS ${label} TIMEOUT 900 ENVIRONMENT RC_PARAMS=seed=1)
  add_dependencies(${label}_tests test_${name})
  if(WIN32)
    target_sources(test_${name} PRIVATE $<TARGET_OBJECTS:zygote_resources>)  # For the manifest.
  endif()
endfunction()

if(WIN32)
  # The rest start Linux's programs. In their place, systems/wine.sh tries the real programs from outside.
  foreach(folder support addon app audio console contract core game key physics render/actors render/cave scene session
      stage world)
    add_subdirectory(${folder})
  endforeach()
else()
  zygote_add_folders()
endif()
