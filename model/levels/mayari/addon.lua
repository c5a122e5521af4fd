addon{
  title = "Mayari",
  game = "mayari",
  levels = {
    "valley.lua",
    "bay.lua",
    "canyon.lua",
    "summit.lua",
  },
}
