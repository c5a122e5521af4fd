# These start the real program, and know it only from outside.
add_library(e2e_support STATIC zygote.cpp)
target_link_libraries(e2e_support PUBLIC test_support nlohmann_json::nlohmann_json)
add_dependencies(e2e_support zygote)

zygote_add_folders()
