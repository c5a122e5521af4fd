-- The cup's last track ends at an ovum, so a leader with no enzyme can still be caught.
level{title = "The Delta", subtitle = "Save some enzyme for the end", music = "rapids", gold = 85, offers = 0}
cave{sketch = "delta_sketch.lua"}
flow{heartbeat = 0.9}
water{
  fog_below = {0.04, 0.06, 0.3}, fog_above = {0.5, 0.42, 0.76}, fog_onset = 0.25, view = 190,
  ambient = {0.46, 0.46, 0.62}, lamp = {0.24, 0.24, 0.26}, light = {0.9, 0.8, 0.6}, toward_light = {0.3, 0.8, -0.5},
}
tissue{
  floor = {0.86, 0.68, 0.36}, ceiling = {0.3, 0.4, 0.76}, vein = {0.4, 0.26, 0.5}, glow = {0.3, 0.75, 0.6},
  villi = 0.25, villus_length = 2.4,
}

start{on = "main", knot = 1}
ovum{on = "main", knot = 13, radius = 22}
rivals{}

-- On one side of each island is a lane of cilia with debris in it, and on the other a row of mutations.
for index, knot in ipairs{2, 4, 8, 10} do
  local side = index % 2 == 0 and 1 or -1
  jet{on = "main", from = knot - 0.4, to = knot + 0.4, aside = 42 * side, height = 0.45, radius = 12, speed = 8,
      cilia = true}
  mover{model = "clot.lua", name = "debris", on = "main", from = knot + 0.4, to = knot - 0.4, aside = 42 * side,
        height = 0.45, speed = 10, scale = 4, spin = 90, damage = 12}
  for lane = 0, 1 do mutation{on = "main", knot = knot, aside = -side * (36 + 12 * lane), seconds = 9} end
  atp{on = "main", from = knot + 0.7, to = knot + 1.2}
  ornament{model = "fimbria.lua", on = "main", knot = knot + 1, aside = 36 * side, height = 0, scale = 18}
end
squeeze{on = "main", knot = 6.8}
for _, aside in ipairs{-16, 0, 16} do zinc{on = "main", knot = 11.6, aside = aside} end

shortcut{on = "cut", from = 2, to = 4, radius = 24}
for knot = 2, 4, 2 do valve{on = "cut", knot = knot, offset = knot / 4} end
caster{on = "cut", knot = 4.3}
mucus{on = "cut", knot = 3, radius = 14}
