addon{
  title = "Race Tracks",
  game = "voyage",
  levels = {
    "braid.lua",
    "carousel.lua",
    "gauntlet.lua",
    "delta.lua",
  },
}
