-- Two oceans side by side, joined round a cape and by one strait. From the middle no wall can be seen.
cave{
  seed = 104, extent = {4000, 2100}, cell = 8, heights = {-400, 400},
  swells = {size = 300, depth = 14}, cobbles = {size = 70, depth = 6},
}

local main = {name = "main"}
for index, place in ipairs{
  {450, 520}, {850, 480}, {1250, 540}, {1650, 470}, {2050, 520}, {2450, 480}, {2850, 480}, {3250, 520}, {3540, 800},
  {3550, 1250}, {3250, 1580}, {2850, 1620}, {2450, 1580}, {2050, 1640}, {1650, 1580}, {1250, 1620}, {850, 1580},
} do
  main[index] = {place[1], place[2], 0, 400, 340}
end
passage(main)
passage{name = "strait", {2620, 600, 0, 200, 300}, {2720, 900, 0, 110, 150}, {2740, 1200, 0, 110, 150},
        {2640, 1500, 0, 200, 300}}
