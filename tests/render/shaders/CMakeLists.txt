zygote_test(render_shaders windowless render GLEW::GLEW)
