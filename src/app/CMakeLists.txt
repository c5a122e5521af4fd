zygote_library(app PUBLIC session render audio PkgConfig::SDL2 PRIVATE CLI11::CLI11 Threads::Threads)
set_source_files_properties(flags.cpp PROPERTIES COMPILE_DEFINITIONS ZYGOTE_VERSION="${PROJECT_VERSION}")
zygote_cold(app)
