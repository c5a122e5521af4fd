zygote_test(core windowless PNG::PNG)
