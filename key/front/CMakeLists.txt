zygote_library(key_front PUBLIC key_document PRIVATE render ImGui::ImGui PkgConfig::SDL2 OpenGL::GL)
