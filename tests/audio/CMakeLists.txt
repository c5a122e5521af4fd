zygote_test(audio windowless audio synthesiser)
