zygote_test(game windowless game)
