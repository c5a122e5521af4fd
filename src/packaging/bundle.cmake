# Run by CPack once the files are in place. It adds to the tarball its fonts, every library but those that come with
# the C library, SDL2 and a GL driver, and the licence notices of all these.
cmake_minimum_required(VERSION 3.25)
if(NOT CPACK_GENERATOR STREQUAL TGZ)
  return()
endif()
set(top ${CPACK_TEMPORARY_DIRECTORY})

# The system's sound and graphics drivers are loaded into the program, and need the system's own copies of these.
set(system ld-linux.* libc libm libdl libpthread librt libresolv libgcc_s libstdc.. libz libexpat
  libSDL2-2.0 libGL libGLX libOpenGL libX11 libasound libpulse libpulse-simple libdbus-1)
list(JOIN system | system)
file(GLOB programs ${top}/bin/*)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} RESOLVED_DEPENDENCIES_VAR libraries
  PRE_EXCLUDE_REGEXES "^(${system})\\.so")

include(${CMAKE_CURRENT_LIST_DIR}/fonts.cmake)

function(bundle folder)
  file(MAKE_DIRECTORY ${top}/${folder} ${top}/share/doc/zygote/licences)
  foreach(file IN LISTS ARGN)
    cmake_path(GET file FILENAME name)
    file(REAL_PATH ${file} real)
    file(COPY_FILE ${real} ${top}/${folder}/${name})
    # dpkg may know a file of /usr/lib as one of /lib.
    string(REGEX REPLACE "^/usr" * pattern ${real})
    execute_process(COMMAND dpkg-query --search ${pattern} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:,]+" package "${owner}")
    file(COPY_FILE /usr/share/doc/${package}/copyright ${top}/share/doc/zygote/licences/${package})
  endforeach()
endfunction()
bundle(lib/zygote ${libraries})
bundle(share/zygote/fonts ${fonts})
