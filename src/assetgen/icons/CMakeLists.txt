zygote_generator(icons)
