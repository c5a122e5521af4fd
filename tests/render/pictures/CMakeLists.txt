zygote_test(render_pictures window render)
