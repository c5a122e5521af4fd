zygote_library(console PUBLIC core)
