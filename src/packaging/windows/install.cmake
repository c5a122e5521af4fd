# What makes the two programs Windows programs, and the zip of `./run windows`.
enable_language(RC)
set(here ${CMAKE_CURRENT_LIST_DIR})

set(icon ${PROJECT_BINARY_DIR}/zygote.ico)
foreach(size 16 24 32 48 64 256)
  list(APPEND drawings COMMAND rsvg-convert -w ${size} -h ${size} -o icon-${size}.png ${here}/../zygote.svg)
  list(APPEND pictures icon-${size}.png)
endforeach()
add_custom_command(OUTPUT ${icon} DEPENDS ${here}/../zygote.svg ${drawings}
  COMMAND icotool --create -o ${icon} ${pictures})

# The object library PROGRAM_resources: an icon, a version and the manifest.
function(zygote_resources program description)
  configure_file(${here}/program.rc.in ${program}.rc @ONLY)
  add_library(${program}_resources OBJECT ${PROJECT_BINARY_DIR}/${program}.rc)
  set_target_properties(${program}_resources PROPERTIES COMPILE_OPTIONS "")
  set_source_files_properties(${PROJECT_BINARY_DIR}/${program}.rc PROPERTIES
    OBJECT_DEPENDS "${icon};${here}/program.manifest")
endfunction()
zygote_resources(zygote Zygote)
zygote_resources(keyedit "keyedit, Zygote's animation editor")

add_executable(terminal ${here}/terminal_windows.cpp)
set_target_properties(terminal PROPERTIES SUFFIX .com)
foreach(program zygote keyedit)
  target_sources(${program} PRIVATE $<TARGET_OBJECTS:${program}_resources>)
  set_target_properties(${program} PROPERTIES WIN32_EXECUTABLE ON)
  add_dependencies(${program} terminal)
  install(TARGETS ${program} DESTINATION .)
  install(PROGRAMS $<TARGET_FILE:terminal> DESTINATION . RENAME ${program}.com)
endforeach()
target_link_options(terminal PRIVATE -s)

install(DIRECTORY model sound texture doc DESTINATION . PATTERN *.sh EXCLUDE)
install(FILES README.md DESTINATION .)
include(${here}/../fonts.cmake)
install(FILES ${fonts} DESTINATION fonts)
install(DIRECTORY ${WINDOWS_PREFIX}/licences DESTINATION . PATTERN googletest.txt EXCLUDE)
# The fonts, zlib, and the compiler's own libraries. Debian's notices refer to the common licences for their full text.
foreach(package fonts-dejavu-core fonts-quicksand libz-mingw-w64-dev mingw-w64-common gcc-mingw-w64-base)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION licences RENAME ${package}.txt)
endforeach()
foreach(licence Apache-2.0 CC0-1.0 GPL-2 GPL-3)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION licences/common-licenses RENAME ${licence}.txt)
endforeach()

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME zygote-${PROJECT_VERSION}-windows)
set(CPACK_STRIP_FILES ON)
include(CPack)
