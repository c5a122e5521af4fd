# Of stage it needs only the plain data in soundscape.hpp.
zygote_library(audio PUBLIC core PRIVATE PkgConfig::SDL2 PkgConfig::SDL2_MIXER PkgConfig::VORBISFILE Threads::Threads)
# The flags of SDL2_mixer define macros that the precompiled header was made without.
set_target_properties(audio PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
