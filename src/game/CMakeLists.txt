zygote_library(game PUBLIC stage physics console nlohmann_json::nlohmann_json)
