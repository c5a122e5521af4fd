-- Ribbed chambers with a narrow throat between each pair. Odd knots are chambers, and even ones throats.
cave{
  seed = 106, extent = {1650, 1350}, cell = 2.2,
  swells = {size = 90, depth = 2.5}, cobbles = {size = 22, depth = 1},
}

local main = {name = "main", pleats = {depth = 4.5, period = 30}}
for index, place in ipairs{
  {90, 1250}, {250, 1240}, {410, 1220}, {500, 1090}, {440, 940}, {290, 890}, {140, 810}, {100, 650}, {120, 480},
  {130, 310}, {230, 160}, {400, 120}, {550, 220}, {520, 390}, {480, 560}, {630, 650}, {830, 680}, {1010, 760},
  {1020, 930}, {960, 1090}, {1050, 1240}, {1230, 1260}, {1410, 1220}, {1500, 1060}, {1380, 930}, {1370, 760},
  {1480, 620}, {1440, 450}, {1300, 360}, {1220, 220}, {1320, 100},
} do
  local chamber = index % 2 == 1
  main[index] = {place[1], place[2], 16 * math.sin(index * 0.55), chamber and 62 or 19, chamber and 36 or 17}
end
main[17][4], main[17][5] = 115, 62
passage(main)

local function bypass(name, from, to)
  local made = {name = name, pleats = {depth = 2, period = 14}, from}
  for step = 1, 3 do
    local share = 0.5 + (step - 2) * 0.17
    made[step + 1] = {from[1] + (to[1] - from[1]) * share, from[2] + (to[2] - from[2]) * share,
                      from[3] + (to[3] - from[3]) * share, 15, 14}
  end
  made[5] = to
  passage(made)
end
bypass("first bypass", main[9], main[15])
bypass("second bypass", main[19], main[25])
passage{name = "sinus", {440, 940, 6, 11, 9}, {550, 900, 6, 10, 9}, {640, 930, 4, 22, 15}}
passage{name = "auricle", {1300, 360, -4, 11, 9}, {1180, 420, -6, 10, 9}, {1090, 400, -8, 22, 15}}
