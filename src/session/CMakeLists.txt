zygote_library(session PUBLIC game console)
