# Writers of other programs' formats, for keyedit and the generators.
zygote_library(export PUBLIC scene PRIVATE nlohmann_json::nlohmann_json GIF::GIF)
zygote_cold(export)
