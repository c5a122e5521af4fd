zygote_add_folders()
