-- Wide, cushioned halls with pools in their floors, joined by easy tunnels. Each early bend asks for one new control.
-- A knot is {x, z, elevation, half width, half height}.
cave{
  seed = 11, extent = {768, 768},
  swells = {size = 62, depth = 3.6}, cobbles = {size = 14, depth = 2.2}, polyps = {size = 25, depth = 6},
}

-- The waking hall, and the level bend that teaches turning.
passage{
  {74, 682, 0, 46, 24}, {170, 682, 0, 44, 23}, {262, 680, 0, 28, 19},
  pleats = {depth = 3, period = 34},
}
pillar{135, 657, 3.5}
pillar{168, 708, 4}
pillar{205, 660, 3}

-- The dive.
passage{
  {262, 680, 0, 28, 19}, {345, 645, 0, 24, 18}, {368, 570, 0, 23, 18}, {310, 520, 0, 23, 18},
  {222, 540, -4, 23, 18}, {130, 530, -34, 23, 18}, {74, 462, -44, 25, 17}, {92, 385, -42, 34, 18},
  pleats = {depth = 3.6, period = 25},
}

-- The hall of pools.
passage{{98, 372, -42, 54, 18}, {200, 352, -40, 58, 19}, {262, 374, -32, 30, 17}}
basin{108, 384, 23}
basin{166, 346, 24}
basin{222, 368, 20}
pillar{160, 392, 4}
pillar{112, 338, 3.5}
pillar{215, 324, 4}

-- The corkscrew, which climbs.
passage{
  {250, 370, -34, 24, 18}, {310, 400, -20, 22, 19}, {385, 442, 6, 22, 20}, {458, 510, 24, 22, 20},
  {480, 610, 30, 22, 20}, {550, 684, 26, 23, 19}, {620, 672, 19, 28, 21},
  pleats = {depth = 4.6, period = 30, around = 3},
}

-- The rotunda, with a grotto behind its pillars.
passage{{664, 648, 16, 72, 31}, pleats = {depth = 3, period = 26}}
for index = 0, 5 do
  local angle = index * math.pi / 3 + 0.2
  pillar{664 + 39 * math.cos(angle), 648 + 39 * math.sin(angle), 4}
end
passage{{630, 616, 12, 15, 13}, {590, 578, 0, 14, 12}, {556, 548, -8, 24, 17}, pleats = {depth = 2, period = 14}}

passage{
  {684, 600, 14, 28, 22}, {688, 535, 8, 24, 19}, {628, 462, -4, 23, 18}, {668, 376, -20, 24, 17},
  {668, 310, -28, 30, 16},
  pleats = {depth = 3.2, around = 8},
}
passage{{660, 385, -18, 14, 12}, {606, 376, -6, 13, 12}, {560, 390, 2, 21, 15}}

-- The terraces: a low roof over a chain of pools.
passage{{666, 284, -30, 46, 15}, {566, 268, -33, 48, 15}, {496, 298, -27, 28, 15}}
basin{662, 290, 22}
basin{608, 266, 22}
basin{553, 276, 21}

passage{
  {510, 292, -28, 24, 16}, {462, 306, -20, 22, 18}, {390, 262, 0, 23, 18}, {300, 226, 20, 27, 21},
  {190, 230, 32, 22, 18}, {94, 192, 34, 24, 20}, {92, 98, 26, 42, 25}, {196, 72, 14, 24, 19},
  {270, 84, 8, 30, 22},
  pleats = {depth = 3.4, period = 24, around = 4, mirrored = true},
}
passage{{304, 232, 19, 14, 12}, {312, 274, 12, 13, 12}, {326, 312, 8, 21, 15}}
pillar{88, 94, 5}

-- The forest, and the way out.
passage{{318, 98, 4, 58, 29}, {432, 102, 0, 60, 31}, {500, 114, 2, 32, 23}}
for _, trunk in ipairs{
  {300, 70, 3}, {312, 124, 4}, {345, 92, 3}, {372, 132, 3.5}, {380, 64, 4.5}, {408, 104, 3}, {440, 70, 3.5},
  {446, 136, 4.5}, {472, 96, 3},
} do
  pillar(trunk)
end
passage{{490, 112, 2, 26, 21}, {556, 120, 4, 23, 20}, {630, 108, 8, 30, 24}, pleats = {depth = 4, period = 20}}
passage{{676, 100, 10, 58, 33}, pleats = {depth = 4, around = 14}}
