zygote_library(session PUBLIC game console)
zygote_cold(session)
