zygote_library(core PUBLIC fmt::fmt glm::glm PRIVATE PNG::PNG PkgConfig::UTF8PROC)
target_include_directories(core SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
