zygote_test(render_actors windowless render)
