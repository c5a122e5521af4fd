zygote_test(e2e_window window e2e_support)
