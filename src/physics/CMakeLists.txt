zygote_library(physics PUBLIC core PRIVATE PkgConfig::BULLET)
set_target_properties(physics PROPERTIES UNITY_BUILD OFF)  # It is one file.
