zygote_library(play PUBLIC game console)
