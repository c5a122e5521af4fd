addon{
  title = "Mayari",
  game = "mayari",
  levels = {
    "valley.lua",
  },
}
