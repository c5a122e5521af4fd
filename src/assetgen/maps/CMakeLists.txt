zygote_generator(maps scene world)
