zygote_test(contract windowless session)
