zygote_library(console PUBLIC core)
zygote_cold(console)
