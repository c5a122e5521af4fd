zygote_library(game PUBLIC stage physics console addon nlohmann_json::nlohmann_json)
