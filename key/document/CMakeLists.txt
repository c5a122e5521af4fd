zygote_library(key_document PUBLIC export stage PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(key_document PUBLIC ..)
