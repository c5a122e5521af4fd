-- Six halls in a row. Between each pair are two throats, side by side.
cave{
  seed = 203, extent = {2200, 420}, cell = 2.2,
  swells = {size = 90, depth = 2}, cobbles = {size = 22, depth = 1},
}

local left = {name = "left", pleats = {depth = 3, period = 26}}
local right = {name = "right", pleats = {depth = 3, period = 26}}
for step = 0, 20 do
  local x, middle, lift = 110 + 98 * step, 210 + 40 * math.sin(step * 0.5), 12 * math.sin(step * 0.7)
  local throat = step % 4 == 2
  local apart = throat and 40 or step % 2 == 1 and 20 or 0
  local width, height = throat and 19 or step % 2 == 1 and 40 or 62, throat and 17 or 32
  left[step + 1] = {x, middle - apart, lift, width, height}
  right[step + 1] = {x, middle + apart, lift, width, height}
end
passage(left)
passage(right)
