zygote_test(stage windowless stage)
