zygote_test(physics windowless physics)
