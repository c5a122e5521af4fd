zygote_test(key_window window scene nlohmann_json::nlohmann_json GIF::GIF)
add_dependencies(test_key_window keyedit zygote)
