-- A wide, shallow river that falls in steps, with a chute across each of its three great bends.
cave{
  seed = 108, extent = {1950, 1500}, cell = 2.6, heights = {-160, 160},
  swells = {size = 90, depth = 2.5}, cobbles = {size = 18, depth = 1},
}

local main = {name = "main", pleats = {depth = 3, around = 13}}
for index, place in ipairs{
  {100, 110}, {290, 120}, {480, 110}, {670, 140}, {840, 110}, {1000, 190}, {990, 370}, {820, 440}, {630, 420},
  {440, 450}, {250, 430}, {110, 550}, {130, 730}, {300, 800}, {490, 770}, {680, 800}, {870, 780}, {1060, 740},
  {1210, 620}, {1290, 440}, {1400, 280}, {1590, 220}, {1770, 310}, {1800, 500}, {1680, 660}, {1560, 820},
  {1460, 990}, {1300, 1100}, {1110, 1130}, {920, 1160}, {730, 1130}, {540, 1180}, {400, 1310}, {210, 1370},
} do
  main[index] = {place[1], place[2], 100 - 6 * index + 7 * math.sin(index * 1.6), 62 + 12 * math.sin(index * 2.1), 23}
end
main[17][4], main[17][5] = 100, 52
passage(main)

local function chute(name, from, to)
  local made = {name = name, pleats = {depth = 2, period = 20, around = 3}, from}
  for step = 1, 3 do
    local share = 0.5 + (step - 2) * 0.17
    made[step + 1] = {from[1] + (to[1] - from[1]) * share, from[2] + (to[2] - from[2]) * share,
                      from[3] + (to[3] - from[3]) * share, 19, 18}
  end
  made[5] = to
  passage(made)
end
chute("first chute", main[4], main[8])
chute("second chute", main[11], main[14])
chute("third chute", main[20], main[25])
passage{name = "eddy", {490, 770, 4, 11, 9}, {500, 880, 2, 10, 9}, {450, 960, 0, 22, 15}}
passage{name = "backwater", {1300, 1100, -62, 11, 9}, {1360, 1210, -64, 10, 9}, {1450, 1260, -66, 22, 15}}
