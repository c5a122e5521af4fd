zygote_library(world PUBLIC core PRIVATE Threads::Threads)
if(NOT ZYGOTE_SANITIZE)
  target_compile_options(world PRIVATE $<$<CONFIG:Release>:-O3>)  # Collision gains a fifth.
endif()
