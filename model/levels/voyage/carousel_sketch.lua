-- A wide spiral that winds inward. The inside of it is always the shorter way.
cave{
  seed = 202, extent = {900, 900}, cell = 2,
  swells = {size = 80, depth = 2}, cobbles = {size = 18, depth = 1},
}

local main = {name = "main", pleats = {depth = 3.5, period = 40}}
for step = 0, 20 do
  local angle, radius = step * 0.42, 385 - 11.5 * step
  main[step + 1] = {450 + radius * math.cos(angle), 450 + radius * math.sin(angle), 30 - 3 * step, 56, 27}
end
passage(main)
