zygote_test(app windowless app)
