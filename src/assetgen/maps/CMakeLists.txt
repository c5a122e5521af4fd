zygote_generator(maps game)
