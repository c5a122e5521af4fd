zygote_test(render_window window render PkgConfig::SDL2)
