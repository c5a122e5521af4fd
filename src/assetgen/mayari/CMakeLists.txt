zygote_generator(mayari export)
