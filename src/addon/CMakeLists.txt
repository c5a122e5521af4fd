zygote_library(addon PUBLIC core PRIVATE scene PkgConfig::LIBZIP)
zygote_cold(addon)
