-- A hub with three petals. Each petal is a way out to a gland, and a drain that leads back.
cave{
  seed = 109, extent = {1980, 1760}, cell = 2.6,
  swells = {size = 70, depth = 3}, cobbles = {size = 16, depth = 2}, polyps = {size = 38, depth = 7},
}

local function polar(degrees, radius, elevation, width, height)
  local angle = math.rad(degrees)
  return {980 + radius * math.cos(angle), 1040 + radius * math.sin(angle), elevation, width, height}
end

passage{name = "hub", pleats = {depth = 5, period = 44, around = 12}, polar(0, 0, 0, 150, 72)}
passage{name = "way in", polar(90, 620, 0, 44, 26), polar(86, 440, 6, 56, 30), polar(93, 270, 4, 36, 24),
        polar(90, 110, 0, 40, 28)}

for _, petal in ipairs{{"north", 270}, {"east", 18}, {"west", 162}} do
  local name, degrees = table.unpack(petal)
  local function at(turn, ...) return polar(degrees + turn, ...) end
  local chamber = at(0, 870, 0, 80, 52)
  passage{name = name, pleats = {depth = 3, period = 34},
          at(-22, 110, 0, 36, 26), at(-27, 250, -4, 20, 18), at(-29, 390, -10, 76, 42), at(-20, 500, -14, 20, 18),
          at(-25, 640, -16, 84, 46), at(-21, 790, -10, 20, 18), at(-14, 890, -6, 62, 36), at(-7, 885, -2, 22, 19),
          chamber}
  passage{name = name .. " drain", pleats = {depth = 2, period = 18, around = 2},
          chamber, at(8, 790, 8, 17, 16), at(14, 640, 18, 17, 16), at(8, 490, 22, 17, 16), at(18, 340, 16, 17, 16),
          at(20, 210, 8, 17, 16), at(18, 110, 0, 26, 22)}
  passage{name = name .. " cell", at(-25, 640, -16, 11, 9), at(-35, 670, -20, 10, 9), at(-39, 730, -22, 22, 15)}
  for _, place in ipairs{at(-22.5, 400), at(-35, 395), at(-20.5, 640), at(-29, 690)} do pillar{place[1], place[2],
    6} end
end
