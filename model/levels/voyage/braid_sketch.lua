-- Two strands that cross and cross again, with a chamber at each crossing.
cave{
  seed = 201, extent = {2100, 460}, cell = 2.2,
  swells = {size = 70, depth = 3}, cobbles = {size = 16, depth = 1.4},
}

local left = {name = "left", pleats = {depth = 2.5, period = 30, around = 3}}
local right = {name = "right", pleats = {depth = 2.5, period = -30, around = 3}}
for step = 0, 16 do
  local x, swing = 130 + 115 * step, 92 * math.sin(step * math.pi / 4) ^ 2
  local width, height = 58 - swing / 3.2, 34 - swing / 8
  left[step + 1] = {x, 230 - swing, swing / 8, width, height}
  right[step + 1] = {x, 230 + swing, -swing / 8, width, height}
end
passage(left)
passage(right)
