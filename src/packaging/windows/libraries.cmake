# Finds the static libraries that libraries.sh has built, and adds what CMake's own modules don't know of them.
set(CMAKE_FIND_LIBRARY_SUFFIXES .a)
set(GLEW_USE_STATIC_LIBS ON)
find_library(GLEW_STATIC_LIBRARY_RELEASE glew32s REQUIRED)  # FindGLEW would look for a .lib.
include(${CMAKE_CURRENT_LIST_DIR}/../dependencies.cmake)
add_compile_definitions(SDL_MAIN_HANDLED GLEW_STATIC GLEW_NO_GLU UTF8PROC_STATIC ZIP_STATIC WIN32_LEAN_AND_MEAN)
find_library(EXPAT_LIBRARY expat REQUIRED)
target_link_libraries(Fontconfig::Fontconfig INTERFACE ${EXPAT_LIBRARY} Freetype::Freetype)
target_link_libraries(Freetype::Freetype INTERFACE ZLIB::ZLIB)
target_link_libraries(GLEW::GLEW INTERFACE OpenGL::GL)

# A folder's worth of code has more sections than the usual object file can hold.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# As on Linux. The parsers' limits on nesting count on it.
add_link_options(LINKER:--stack,8388608)
