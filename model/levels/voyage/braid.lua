-- Four forks of equal length. One side has a ride with a catch, and the other has the mutations.
level{title = "The Braid", subtitle = "Left or right, four times", music = "outset", gold = 80, offers = 0}
cave{sketch = "braid_sketch.lua"}
water{
  fog_below = {0.02, 0.24, 0.46}, fog_above = {0.2, 0.72, 0.74}, fog_onset = 0.25, view = 170,
  ambient = {0.42, 0.48, 0.62}, lamp = {0.26, 0.25, 0.28}, light = {1, 0.88, 0.72}, toward_light = {0.4, 0.85, -0.3},
}
tissue{
  floor = {0.98, 0.66, 0.4}, ceiling = {0.3, 0.46, 0.84}, vein = {0.56, 0.24, 0.56}, glow = {0.9, 0.56, 0.36},
  villi = 0.2, villus_length = 2,
}

start{on = "left", knot = 1}
passage{on = "left", knot = 17, radius = 16}
rivals{}

for fork = 0, 3 do
  local first = 1 + 4 * fork
  local ride, gifts = "left", "right"
  if fork % 2 == 1 then ride, gifts = gifts, ride end
  ornament{model = "rod_arch.lua", on = "left", knot = first + 0.3, heading = 90, height = 0.02, scale = 56}

  squeeze{on = ride, knot = first + 1.2}
  if fork % 2 == 0 then
    plug{on = ride, knot = first + 2}
  else
    mover{model = "paddle.lua", name = "a wheel", on = ride, knot = first + 2, scale = 24, spin = 50, damage = 12}
  end
  antibody{on = ride, knot = first + 2.7, count = 3}

  for side = -1, 1 do mutation{on = gifts, knot = first + 1.3, aside = 9 * side, seconds = 9} end
  atp{on = gifts, from = first + 1.8, to = first + 2.8, count = 7}
end
