zygote_library(core PUBLIC fmt::fmt glm::glm PRIVATE PNG::PNG)
target_include_directories(core PUBLIC ${PROJECT_SOURCE_DIR}/src)
