# These start the real program, and know it only from outside.
add_library(e2e_support STATIC zygote.cpp)
target_link_libraries(e2e_support PUBLIC test_support nlohmann_json::nlohmann_json)
add_dependencies(e2e_support zygote)

# A stand-in for another machine's C library, which tests load into the program with LD_PRELOAD.
add_library(other_libm MODULE other_libm.cpp)
set_target_properties(other_libm PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

zygote_add_folders()
