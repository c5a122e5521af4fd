# Through pkg-config, because the paths in Bullet's own CMake config are relative.
pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET GLOBAL bullet)
zygote_library(physics PUBLIC core PRIVATE PkgConfig::BULLET)
