add_subdirectory(document)
add_subdirectory(front)

add_executable(keyedit main.cpp command_line.cpp)
target_link_libraries(keyedit PRIVATE key_front CLI11::CLI11)
target_compile_definitions(keyedit PRIVATE ZYGOTE_VERSION="${PROJECT_VERSION}")
zygote_place(keyedit key/keyedit)
