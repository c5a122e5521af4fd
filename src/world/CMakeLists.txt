zygote_library(world PUBLIC core PRIVATE Threads::Threads)
