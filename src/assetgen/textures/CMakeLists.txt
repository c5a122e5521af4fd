zygote_generator(textures)
