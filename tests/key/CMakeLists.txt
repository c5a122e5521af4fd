zygote_test(key windowless key_front ImGui::ImGui PkgConfig::SDL2 PkgConfig::ASSIMP stb_image)
