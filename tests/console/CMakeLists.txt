zygote_test(console windowless console)
