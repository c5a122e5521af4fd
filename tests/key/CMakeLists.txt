zygote_test(key windowless key_document PkgConfig::ASSIMP)
