find_package(OpenGL REQUIRED)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
zygote_library(key_front PUBLIC key_document
  PRIVATE render PkgConfig::IMGUI PkgConfig::SDL2 OpenGL::GL)
