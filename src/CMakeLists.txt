zygote_add_folders()

add_executable(zygote main.cpp)
target_link_libraries(zygote PRIVATE app)
zygote_place(zygote zygote)
