zygote_library(world PUBLIC core PRIVATE Threads::Threads)
if(NOT ZYGOTE_SANITIZE)
  target_compile_options(world PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O3>)  # Collision gains a fifth.
endif()
