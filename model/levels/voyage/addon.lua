addon{
  title = "Zygote",
  game = "voyage",
  levels = {
    "outset.lua",
    "labyrinth.lua",
    "crypts.lua",
    "sea.lua",
    "snare.lua",
    "valves.lua",
    "maw.lua",
    "rapids.lua",
    "glands.lua",
    "corona.lua",
  },
}
