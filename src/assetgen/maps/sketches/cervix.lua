-- A maze of tall, narrow channels, their walls folded like palm leaves. Its blind ends swell into crypts.
cave{
  seed = 23, extent = {768, 768},
  swells = {size = 48, depth = 2.6}, cobbles = {size = 10, depth = 1.1}, polyps = {size = 18, depth = 5},
}

-- The maze lies on a board of nine squares a side, named as in chess: a1 is at {56, 56}, and i9 at {712, 712}.
local function knot(square, halfWidth, halfHeight)
  local column, row = square:byte(1) - ("a"):byte(), tonumber(square:sub(2)) - 1
  local x = 56 + 82 * column + 11 * math.sin(2.3 * row + 1.1 * column)
  local z = 56 + 82 * row + 11 * math.sin(1.9 * column - 0.7 * row)
  local elevation = 26 * math.sin(0.8 * column + 0.5) * math.cos(0.7 * row) + 3 * (8 - row) - 12
  return {x, z, elevation, halfWidth, halfHeight}
end

local function channel(squares, halfWidth, pleats)
  local knots = {pleats = pleats}
  for square in squares:gmatch("%S+") do
    knots[#knots + 1] = knot(square, halfWidth, halfWidth + 2.5)
  end
  passage(knots)
end

local function crypt(square, radius)
  passage{knot(square, radius, 0.72 * radius), pleats = {depth = 2.6, around = 9}}
end

local palm = {depth = 2.8, period = 17, around = 5, mirrored = true}
local ribs = {depth = 2.2, period = 13}

channel("a9 b9 c9 d9 d8 c8 c7 b7 b6 b5 c5 c6 d6 e6", 16, palm)
channel("e6 e7 f7 f8 g8 h8 h7 h6 g6 g5 f5 f4 e4", 15, {depth = 3, period = 24, around = 2})
channel("e4 d4 d3 d2 e2 f2 f3 g3 h3 h2 h1 i1", 15, palm)
channel("d2 d1 e1 f1 f2", 12.5, ribs)
for _, square in ipairs{"a9", "b9", "b5", "e6", "h8", "e4", "g3", "i1"} do
  crypt(square, 33)
end

for _, blind in ipairs{"d9 e9 f9", "b7 a7 a8", "b5 b4 a4", "e7 d7", "h8 i8 i9", "h6 i6 i5", "f4 g4", "d3 c3 c2"} do
  channel(blind, 12.5, ribs)
  crypt(blind:sub(-2), 25)
end
