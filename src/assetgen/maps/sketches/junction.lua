-- A string of muscular bulbs, each behind a tighter valve than the last, and then the arena before the gate.
cave{
  seed = 41, extent = {691.2, 691.2},
  swells = {size = 50, depth = 2.4}, cobbles = {size = 9, depth = 0.8}, ridges = {size = 60, depth = 1.3},
}

local bulbs = {
  {70, 80, 30}, {196, 70, 26}, {322, 96, 12}, {446, 70, 0}, {580, 92, -14}, {612, 220, -28}, {486, 236, -36},
  {360, 240, -22}, {232, 216, -4}, {96, 240, 10}, {80, 372, 24}, {206, 384, 14}, {130, 500, -2}, {150, 616, -14},
  {282, 596, -24},
}
local chain = {pleats = {depth = 3.4, period = 15}}
for index, bulb in ipairs(bulbs) do
  local x, z, level = table.unpack(bulb)
  local size = index % 3 == 1 and 42 or 31
  chain[#chain + 1] = {x, z, level, size, 0.72 * size}
  local onward = bulbs[index + 1] or {400, 540, -30}
  local valve = 18 - 0.42 * index
  chain[#chain + 1] = {(x + onward[1]) / 2, (z + onward[2]) / 2, (level + onward[3]) / 2, valve, valve}
end
chain[#chain + 1] = {400, 540, -30, 24, 18}
passage(chain)
pillar{446, 70, 4}
pillar{96, 240, 4.5}

passage{{206, 384, 14, 12, 11}, {268, 362, 22, 11, 11}, {326, 358, 30, 23, 17}, pleats = {depth = 2, period = 12}}
passage{{612, 220, -28, 12, 11}, {626, 282, -38, 11, 11}, {612, 334, -44, 22, 16}, pleats = {depth = 2, period = 12}}

-- The arena. Its pillars are cover, and leave the middle free.
passage{{462, 508, -30, 84, 30}, pleats = {depth = 4, period = 34, around = 8}}
for index = 0, 3 do
  local angle = index * math.pi / 2 + 0.3
  pillar{462 + 52 * math.cos(angle), 508 + 52 * math.sin(angle), 4.5}
end

-- The gate.
passage{{520, 478, -30, 20, 17}, {556, 460, -29, 12, 12}, {606, 436, -26, 18, 16}, pleats = {depth = 2.6, around = 8}}
