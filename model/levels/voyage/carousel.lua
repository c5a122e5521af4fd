-- Wheels guard the inside of the bend. The outside is longer, and has the jets.
level{title = "The Carousel", subtitle = "The inside line has teeth", music = "glands", gold = 82, offers = 0}
cave{sketch = "carousel_sketch.lua"}
water{
  fog_below = {0.12, 0.03, 0.26}, fog_above = {0.7, 0.3, 0.56}, fog_onset = 0.25, view = 170,
  ambient = {0.44, 0.38, 0.56}, lamp = {0.3, 0.28, 0.32}, light = {0.95, 0.76, 0.7}, toward_light = {-0.3, 0.85, 0.3},
}
tissue{
  floor = {0.36, 0.56, 0.8}, ceiling = {0.4, 0.22, 0.62}, vein = {0.18, 0.08, 0.44}, glow = {1, 0.7, 0.3},
  villi = 0.15, villus_length = 1.6,
}

start{on = "main", knot = 1}
passage{on = "main", knot = 21, radius = 16}
rivals{}

for turn = 0, 3 do
  local first = 2.2 + 4.6 * turn
  for side = -1, 1 do mutation{on = "main", knot = first, aside = 14 * side, seconds = 9} end
  jet{on = "main", from = first + 0.6, to = first + 3, aside = -26, height = 0.42, radius = 12, speed = 5, cilia = true}
  for wheel = 1, 2 do
    mover{model = "paddle.lua", name = "a wheel", on = "main", knot = first + 1.2 * wheel, aside = 22, scale = 25,
          spin = wheel == 1 and 45 or -55, damage = 12}
  end
  atp{on = "main", from = first + 0.5, to = first + 2.9, aside = 30, count = 8}
  ornament{model = "fern.lua", on = "main", knot = first + 3.7, aside = -34, height = 0, scale = 20}
end
squeeze{on = "main", knot = 19.6, aside = 14}
squeeze{on = "main", knot = 19.6, aside = -14, offset = 0.5}
