zygote_library(game PUBLIC stage physics nlohmann_json::nlohmann_json)
