-- A clean sprint down a widening, fluted horn, which opens into the great round chamber where she waits.
cave{
  seed = 67, extent = {768, 768},
  swells = {size = 85, depth = 2.6}, cobbles = {size = 17, depth = 1.5}, polyps = {size = 32, depth = 6},
}

passage{
  {70, 690, -30, 36, 22}, {72, 570, -30, 34, 22}, {84, 440, -24, 25, 19}, {76, 310, -8, 23, 19},
  {112, 176, 12, 24, 20}, {220, 90, 26, 25, 21}, {360, 84, 22, 26, 21},
  pleats = {depth = 4, period = 44, around = 4},
}
passage{
  {360, 84, 22, 26, 21}, {490, 80, 4, 34, 24}, {612, 128, -16, 42, 27}, {686, 244, -28, 38, 25},
  {690, 380, -24, 27, 21}, {680, 520, -10, 27, 22}, {606, 640, 2, 29, 23}, {480, 676, 6, 32, 25},
  pleats = {depth = 4.4, period = 26},
}
pillar{520, 78, 3.5}
pillar{580, 120, 3.5}
pillar{640, 140, 4}
pillar{664, 214, 3.5}
passage{
  {480, 676, 6, 32, 25}, {390, 628, 6, 36, 28}, {366, 530, 3, 42, 31}, {372, 450, 0, 52, 35},
  pleats = {depth = 5, around = 10},
}

-- Her chamber, fluted like a flower, inside a crown of pillars that opens toward the horn.
passage{{380, 370, 0, 112, 42}, pleats = {depth = 6, around = 16}}
for index = 1, 9 do
  local angle = math.pi / 2 + (index + 0.5) * 2 * math.pi / 11
  pillar{380 + 62 * math.cos(angle), 370 + 62 * math.sin(angle), 3.5}
end
