-- A maze on a grid of squares, named as on a chessboard. Each corridor is a list of the squares that it goes through.
cave{
  seed = 102, extent = {1450, 1080}, cell = 2,
  swells = {size = 70, depth = 3}, cobbles = {size = 14, depth = 1}, ridges = {size = 60, depth = 2.6},
}

local function knot(square, width, height)
  local column, row = square:byte(1) - 97, tonumber(square:sub(2)) - 1
  return {100 + 125 * column, 100 + 125 * row, 14 * math.sin(column * 0.9) + 12 * math.cos(row * 1.1), width, height}
end

local function corridor(name, squares, width)
  local made = {name = name, pleats = {depth = 2.4, period = 26, around = 4, mirrored = true}}
  for square in squares:gmatch("%w+") do made[#made + 1] = knot(square, width or 25, 20) end
  passage(made)
end

corridor("main", [[a1 b1 c1 c2 b2 a2 a3 a4 b4 b3 c3 d3 d2 e2 e1 f1 g1 g2 f2 f3
                   f4 e4 d4 d5 c5 c6 d6 e6 e7 f7 g7 g6 h6 h5 i5 j5 j6 k6 k7 k8]])
corridor("first cut", "e2 f2", 17)
corridor("second cut", "d5 d6", 17)

-- Loops, which come back to the way, and blind alleys, which don't.
corridor("west loop", "a4 a5 a6 b6 b5 b4")
corridor("north loop", "g1 h1 i1 i2 h2 g2")
corridor("south loop", "e7 e8 f8 g8 g7")
corridor("east loop", "i5 i4 j4 j5")
corridor("stub", "c1 d1")
corridor("west alley", "b6 b7 a7")
corridor("north alley", "i2 i3 h3")
corridor("hall alley", "f4 f5 g5")
corridor("south alley", "h6 h7 i7")
corridor("east alley", "j4 k4 k3")

-- Every junction is a round room, so that all of its doors can be seen at once.
for square in ("a1 c1 a4 b4 b6 g1 g2 i2 e7 g7 h6 i5 j5 j4 k8"):gmatch("%w+") do
  passage{name = square, pleats = {depth = 3, around = 9}, knot(square, 46, 30)}
end
passage{name = "hall", pleats = {depth = 4, around = 14}, knot("f4", 84, 52)}
