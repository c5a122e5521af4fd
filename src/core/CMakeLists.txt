zygote_library(core PUBLIC fmt::fmt glm::glm PRIVATE PNG::PNG)
