zygote_test(app_window window app)
