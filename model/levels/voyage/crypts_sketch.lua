-- Nine low, round crypts on a string of necks, with one tall nave among them.
cave{
  seed = 103, extent = {1520, 1120}, cell = 2,
  swells = {size = 60, depth = 3}, cobbles = {size = 15, depth = -2}, polyps = {size = 28, depth = 11},
}

local main = {
  name = "main",
  {90, 990, 0, 38, 22}, {230, 970, -4, 30, 20}, {370, 950, -8, 82, 30}, {460, 810, -8, 27, 19}, {370, 680, -14, 90, 32},
  {210, 650, -14, 27, 19}, {120, 500, -20, 85, 30}, {100, 330, -20, 27, 19}, {190, 160, -24, 95, 34},
  {380, 110, -20, 27, 19}, {520, 230, -18, 80, 30}, {570, 400, -18, 27, 19}, {730, 500, -20, 130, 62},
  {760, 720, -16, 28, 20}, {820, 900, -12, 90, 30}, {1000, 1010, -8, 27, 19}, {1200, 980, -6, 95, 32},
  {1290, 790, -6, 27, 19}, {1160, 630, -10, 82, 30}, {1090, 450, -10, 27, 19}, {1060, 270, -6, 95, 32},
  {1200, 140, 0, 28, 20}, {1370, 170, 8, 66, 30}, {1430, 310, 14, 38, 26},
}
passage(main)
passage{name = "aisle", main[7], {250, 415, -20, 20, 16}, {320, 370, -20, 34, 20}, {400, 315, -19, 20, 16}, main[11]}
passage{name = "ward", main[15], {935, 805, -12, 20, 16}, {990, 765, -11, 36, 20}, {1050, 715, -10, 20, 16}, main[19]}
passage{name = "niche", {370, 950, -8, 11, 9}, {490, 1020, -14, 10, 9}, {570, 1030, -16, 22, 14}}
passage{name = "vault", {1060, 270, -6, 11, 9}, {930, 190, 2, 10, 9}, {850, 150, 6, 24, 15}}

-- A ring of columns holds up each crypt.
for _, index in ipairs{3, 5, 7, 9, 11, 15, 17, 19, 21} do
  local x, z, _, radius = table.unpack(main[index])
  for column = 1, 5 do
    local angle = column * 2 * math.pi / 5 + index
    pillar{x + 0.58 * radius * math.cos(angle), z + 0.58 * radius * math.sin(angle), 4.5}
  end
end
