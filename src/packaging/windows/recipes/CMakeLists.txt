# Builds the library of the source package PACKAGE, unpacked in SOURCE. These are the ones whose own build is missing,
# is for Debian alone, or can't leave out what the programs don't use.
cmake_minimum_required(VERSION 3.25)
project(Recipe LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)
include_directories(${CMAKE_INSTALL_PREFIX}/include ${PROJECT_BINARY_DIR})

# library(NAME PATTERN...): a static library of the sources that match, with a file for pkg-config.
function(library name)
  list(TRANSFORM ARGN PREPEND ${SOURCE}/)
  file(GLOB sources ${ARGN})
  add_library(${name} STATIC ${sources})
  install(TARGETS ${name})
  file(STRINGS ${SOURCE}/debian/changelog entry LIMIT_COUNT 1)
  string(REGEX MATCH "\\(([0-9.]+)" version "${entry}")
  file(CONFIGURE OUTPUT ${name}.pc @ONLY CONTENT [[
Name: @name@
Description: @name@
Version: @CMAKE_MATCH_1@
Cflags: -I${pcfiledir}/../../include @cflags@
Libs: -L${pcfiledir}/.. -l@name@ @libs@
]])
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig)
endfunction()

# headers(FROM TO): installs the headers in and below a folder.
function(headers from to)
  install(DIRECTORY ${SOURCE}/${from}/ DESTINATION include/${to} FILES_MATCHING REGEX "\\.(h|hpp|inl)$")
endfunction()

if(PACKAGE STREQUAL lua5.4)
  file(CONFIGURE OUTPUT lua5.4-deb-multiarch.h CONTENT "")
  library(lua src/l*.c)
  set_source_files_properties(${SOURCE}/src/lua.c ${SOURCE}/src/luac.c PROPERTIES HEADER_FILE_ONLY ON)
  target_compile_definitions(lua PRIVATE LUA_COMPAT_5_3)  # As Debian's is built.
  headers(src lua5.4)
elseif(PACKAGE STREQUAL glew)
  library(glew32s src/glew.c)
  target_compile_definitions(glew32s PRIVATE GLEW_STATIC GLEW_NO_GLU)
  target_include_directories(glew32s PRIVATE ${SOURCE}/include)
  headers(include .)
elseif(PACKAGE STREQUAL utf8proc)
  library(utf8proc utf8proc.c)
  target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)
  install(FILES ${PROJECT_BINARY_DIR}/utf8proc.pc DESTINATION lib/pkgconfig RENAME libutf8proc.pc)
  install(FILES ${SOURCE}/utf8proc.h TYPE INCLUDE)
elseif(PACKAGE STREQUAL giflib)
  library(gif dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c)
  install(FILES ${SOURCE}/gif_lib.h TYPE INCLUDE)
elseif(PACKAGE STREQUAL imgui)
  set(libs -limm32)
  library(imgui imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_sdl*.cpp
    backends/imgui_impl_opengl3.cpp)
  target_include_directories(imgui PRIVATE ${SOURCE} ${CMAKE_INSTALL_PREFIX}/include/SDL2)
  headers(. imgui)
elseif(PACKAGE STREQUAL bullet)
  set(cflags "-I\${pcfiledir}/../../include/bullet")
  library(bullet src/btLinearMathAll.cpp src/btBulletCollisionAll.cpp src/btBulletDynamicsAll.cpp)
  target_include_directories(bullet PRIVATE ${SOURCE}/src)
  headers(src bullet)
elseif(PACKAGE STREQUAL assimp)
  include(assimp.cmake)
endif()
