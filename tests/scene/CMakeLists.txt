zygote_test(scene windowless scene)
