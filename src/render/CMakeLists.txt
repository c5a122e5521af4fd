zygote_library(render PUBLIC stage PRIVATE PkgConfig::SDL2 GLEW::GLEW OpenGL::GL Freetype::Freetype Fontconfig::Fontconfig)
if(ZYGOTE_SANITIZE)
  target_link_libraries(render INTERFACE $<TARGET_OBJECTS:foreign_leaks>)
  add_dependencies(render foreign_leaks)
endif()

# The shaders are built into the program, so that they can't go missing or be of another version.
file(GLOB shaders CONFIGURE_DEPENDS shaders/*)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/shader_sources.cpp)
add_custom_command(OUTPUT ${embedded} DEPENDS ${shaders} embed_shaders.cmake
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/shaders -DOUTPUT=${embedded}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_shaders.cmake)
target_sources(render PRIVATE ${embedded})
