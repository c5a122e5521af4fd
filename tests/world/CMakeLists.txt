zygote_test(world windowless world)
