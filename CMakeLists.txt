cmake_minimum_required(VERSION 3.25)
project(Zygote VERSION 0.1.0 LANGUAGES C CXX)

option(ZYGOTE_TESTS "Build the tests, the benchmarks and the asset generators" OFF)
option(ZYGOTE_UNITY "Compile each folder's sources as one unit" ON)
option(ZYGOTE_WERROR "Treat warnings as errors" OFF)
option(ZYGOTE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(ZYGOTE_FUZZ "Build for libFuzzer; needs clang and ZYGOTE_SANITIZE" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# A static library need not wait for those that it uses.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

if((CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12) OR
   (CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14))
  message(FATAL_ERROR "Zygote needs GCC 12 or Clang 14, or a newer one")
endif()

# No fused multiply-add: a recording must not depend on where the compiler chose to fuse.
add_compile_options(-Wall -Wextra -Wconversion -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno)
if(ZYGOTE_WERROR)
  add_compile_options(-Werror -Wno-error=invalid-pch)
endif()
if(ZYGOTE_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  # LeakSanitizer blames a graphics driver that has been unloaded, and no suppression can name it. So none is unloaded.
  # SDL_Init and SDL_Quit alone leave a block of libdbus's behind.
  file(CONFIGURE OUTPUT foreign_leaks.c CONTENT [[
int dlclose(void* library) { return library == 0; }
const char* __lsan_default_suppressions(void) { return "leak:libdbus-1.so"; }
const char* __lsan_default_options(void) { return "print_suppressions=0"; }
]])
  add_library(foreign_leaks OBJECT ${PROJECT_BINARY_DIR}/foreign_leaks.c)
endif()
# A broken invariant asserts, except in a player's build. The one build for Windows is both tested and played.
if((ZYGOTE_TESTS AND NOT WIN32) OR ZYGOTE_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE -O2)
endif()
if(ZYGOTE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(WIN32)
  include(src/packaging/windows/libraries.cmake)
  set(other_system posix)
else()
  include(src/packaging/dependencies.cmake)
  set(other_system windows)
endif()

# zygote_precompile(NAME HEADER...): precompiles library headers once for all the targets in and below this folder,
# which halves the build. `./run lint` goes without, since clang can't read those of GCC.
function(zygote_precompile name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PRIVATE fmt::fmt glm::glm nlohmann_json::nlohmann_json)
  target_precompile_headers(${name} PRIVATE <algorithm> <array> <filesystem> <functional> <map> <memory> <optional>
    <span> <string> <variant> <vector> <fmt/format.h> <glm/glm.hpp> <glm/gtc/quaternion.hpp> <nlohmann/json.hpp> ${ARGN})
  set(precompiled ${name} PARENT_SCOPE)
endfunction()
# SDL's flags define this, and a precompiled header must be made with the macros of its users.
add_compile_definitions(_REENTRANT $<$<CONFIG:Debug>:ZYGOTE_DEBUG>)

# zygote_sources(TARGET): gives it every source in and below this folder. Each folder is compiled as one unit, so the
# private names of its files must differ. A file that opens a namespace of tuning numbers is compiled alone.
# Of NAME_posix.cpp and NAME_windows.cpp only this system's is taken, and the second too is compiled alone.
function(zygote_sources target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "_${other_system}\\.cpp$")
  target_sources(${target} PRIVATE ${sources})
  target_precompile_headers(${target} REUSE_FROM ${precompiled})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${ZYGOTE_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(REPLACE / _ group ${folder})
    file(STRINGS ${source} opens REGEX "^using namespace [a-z_]+(::[a-z]+)?;")
    if(source MATCHES "_windows\\.cpp$")
      set_source_files_properties(${source} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    elseif(NOT opens)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

# zygote_library(NAME [PUBLIC ...] [PRIVATE ...]): this folder as one library.
function(zygote_library name)
  add_library(${name} STATIC)
  zygote_sources(${name})
  target_link_libraries(${name} ${ARGN})
endfunction()

# zygote_cold(TARGET): for a library that no frame or tick waits on, which is optimised less so that it builds sooner.
# Only GCC 12 takes a header that was precompiled at -O2 for -O1, so other compilers are left alone.
function(zygote_cold target)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# zygote_place(TARGET PATH): leaves a copy of the program in the source tree, unless it is sanitized or for Windows.
function(zygote_place target path)
  if(NOT ZYGOTE_SANITIZE AND NOT WIN32)
    add_custom_target(place_${target} ALL
      COMMAND ${CMAKE_COMMAND} -E copy_if_different $<TARGET_FILE:${target}> ${PROJECT_SOURCE_DIR}/${path})
    add_dependencies(place_${target} ${target})
  endif()
endfunction()

# zygote_add_folders(): adds each folder below this one that has a CMakeLists.txt.
function(zygote_add_folders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endfunction()

include_directories(src)
zygote_precompile(precompiled)
add_subdirectory(src)
add_subdirectory(key)
if(WIN32)
  include(src/packaging/windows/install.cmake)
else()
  include(src/packaging/install.cmake)
endif()
if(ZYGOTE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
