std = "lua54"
max_line_length = 120
read_globals = { "gr" }
include_files = { "model/**/*.lua", "src/**/*.lua", "tests/**/*.lua" }
