zygote_test(play windowless play)
