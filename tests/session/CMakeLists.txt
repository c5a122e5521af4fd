zygote_test(session windowless session)
