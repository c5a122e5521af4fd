-- A broad river that splits round islands, with one narrow cut across its bend, and the ovum at its mouth.
cave{
  seed = 204, extent = {1300, 950}, cell = 2.2,
  swells = {size = 80, depth = 3}, cobbles = {size = 18, depth = 1.2},
}

local main = {
  name = "main", pleats = {depth = 3, around = 11},
  {100, 130, 20, 56, 26}, {270, 140, 16, 84, 28}, {440, 120, 12, 60, 26}, {610, 150, 8, 90, 28}, {790, 150, 4, 62, 26},
  {960, 140, 0, 84, 28}, {1120, 250, -4, 60, 26}, {1090, 430, -8, 84, 28}, {930, 500, -12, 62, 26},
  {760, 560, -16, 90, 28}, {620, 670, -20, 60, 26}, {450, 740, -24, 80, 34}, {280, 760, -24, 100, 52},
}
passage(main)
passage{name = "cut", main[6], {950, 270, -4, 18, 18}, {945, 320, -6, 18, 18}, {940, 380, -8, 18, 18}, main[9]}
for _, knot in ipairs{2, 4, 8, 10} do pillar{main[knot][1], main[knot][2], 15} end
