zygote_library(key_document PUBLIC export PRIVATE nlohmann_json::nlohmann_json)
target_include_directories(key_document PUBLIC ..)
