# Every library that the programs use, with the oldest version that they accept.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# zygote_find(PACKAGE MINIMUM): find_package, for a package that would take MINIMUM to mean its own major version only.
macro(zygote_find package minimum)
  find_package(${package} REQUIRED)
  if(${package}_VERSION VERSION_LESS ${minimum})
    message(FATAL_ERROR "Zygote needs ${package} ${minimum} or newer, and found ${${package}_VERSION}")
  endif()
endmacro()

zygote_find(fmt 9.1)
zygote_find(glm 0.9.9.8)
zygote_find(nlohmann_json 3.11)
zygote_find(CLI11 2.1)
find_package(PNG 1.6 REQUIRED)
find_package(GIF 5.1 REQUIRED)
find_package(Freetype 2.12 REQUIRED)
find_package(Fontconfig 2.14 REQUIRED)

# The plain C build. Another minor version is another language.
find_package(Lua 5.4 EXACT REQUIRED)
add_library(Lua::Lua INTERFACE IMPORTED)
target_include_directories(Lua::Lua INTERFACE ${LUA_INCLUDE_DIR})
target_link_libraries(Lua::Lua INTERFACE ${LUA_LIBRARIES})

# libGL, which comes with every driver, as libOpenGL does not.
set(OpenGL_GL_PREFERENCE LEGACY)
find_package(OpenGL REQUIRED)
find_package(GLEW 2.2 REQUIRED)

pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.0.20)
pkg_check_modules(SDL2_MIXER REQUIRED IMPORTED_TARGET SDL2_mixer>=2.0.4)
pkg_check_modules(VORBISFILE REQUIRED IMPORTED_TARGET vorbisfile>=1.3)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip>=1.7)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc>=2.2)
pkg_check_modules(ASSIMP REQUIRED IMPORTED_TARGET assimp>=5.2)
# Through pkg-config, because the paths in Bullet's own CMake config are relative.
pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet>=3.24)
# Only headers, with no version in them.
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

# Dear ImGui has no build of its own, so each system lays it out differently. With none, there is no ImGui::ImGui.
pkg_check_modules(IMGUI QUIET imgui)
find_path(IMGUI_INCLUDE_DIR imgui.h HINTS ${IMGUI_INCLUDE_DIRS} PATH_SUFFIXES imgui)
find_path(IMGUI_BACKENDS_DIR imgui_impl_opengl3.h HINTS ${IMGUI_INCLUDE_DIR} PATH_SUFFIXES backends)
find_library(IMGUI_LIBRARY imgui HINTS ${IMGUI_LIBRARY_DIRS})
if(IMGUI_INCLUDE_DIR AND IMGUI_BACKENDS_DIR AND IMGUI_LIBRARY)
  file(STRINGS ${IMGUI_INCLUDE_DIR}/imgui.h definition REGEX "^#define IMGUI_VERSION +\"")
  string(REGEX MATCH "[0-9.]+" IMGUI_VERSION "${definition}")
  if(IMGUI_VERSION VERSION_GREATER_EQUAL 1.86)
    add_library(ImGui::ImGui INTERFACE IMPORTED)
    target_include_directories(ImGui::ImGui INTERFACE ${IMGUI_INCLUDE_DIR} ${IMGUI_BACKENDS_DIR} ${IMGUI_INCLUDE_DIRS})
    target_link_libraries(ImGui::ImGui INTERFACE ${IMGUI_LIBRARY} ${IMGUI_LINK_LIBRARIES})
  endif()
endif()
