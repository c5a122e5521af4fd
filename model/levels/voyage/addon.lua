addon{
  title = "Zygote",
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
