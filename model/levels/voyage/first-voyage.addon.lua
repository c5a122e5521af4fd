addon{
  title = "The First Voyage",
  game = "voyage",
  levels = {
    "shallows.lua",
    "cervix.lua",
    "uterus.lua",
    "junction.lua",
    "oviduct.lua",
    "ovum.lua",
  },
}
