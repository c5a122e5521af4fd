zygote_library(core PUBLIC fmt::fmt glm::glm PRIVATE PNG::PNG)
target_include_directories(core SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
