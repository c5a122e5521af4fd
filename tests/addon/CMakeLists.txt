zygote_test(addon windowless session)
