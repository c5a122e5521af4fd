zygote_generator(mayari scene nlohmann_json::nlohmann_json)
