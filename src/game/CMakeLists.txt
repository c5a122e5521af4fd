zygote_library(game PUBLIC stage nlohmann_json::nlohmann_json)
