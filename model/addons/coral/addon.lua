addon{title = "Coral Caves", author = "", game = "voyage", levels = {"reef.lua", "rapids.lua"}}
