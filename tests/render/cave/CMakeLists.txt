zygote_test(render_cave windowless render)
