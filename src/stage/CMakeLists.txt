zygote_library(stage PUBLIC scene world)
