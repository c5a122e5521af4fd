-- Two doors at a time, and when one is shut the other is open. Whoever reads them best never has to wait.
level{title = "The Gauntlet", subtitle = "One door is always open", music = "valves", gold = 85, offers = 0}
cave{sketch = "gauntlet_sketch.lua"}
flow{heartbeat = 1.2}
water{
  fog_below = {0, 0.09, 0.13}, fog_above = {0.1, 0.46, 0.44}, fog_onset = 0.3, view = 180,
  ambient = {0.4, 0.5, 0.54}, lamp = {0.34, 0.36, 0.34}, light = {0.8, 0.84, 0.64}, toward_light = {-0.3, 0.85, -0.4},
}
tissue{
  floor = {0.56, 0.56, 0.3}, ceiling = {0.08, 0.36, 0.46}, vein = {0.03, 0.16, 0.26}, glow = {0.85, 0.5, 0.1},
  villi = 0.08, villus_length = 1.2,
}

start{on = "left", knot = 1}
passage{on = "left", knot = 21, radius = 16}
rivals{}

for door = 0, 4 do
  local throat = 3 + 4 * door
  for index, side in ipairs{"left", "right"} do
    valve{on = side, knot = throat, heading = -90, radius = 9, beats = door < 3 and 3 or 2, offset = (index + door) / 2}
    mutation{on = side, knot = throat + 1.2, seconds = 9}
    atp{on = side, from = throat + 0.3, to = throat + 0.9, count = 3}
  end
  if door < 4 then
    ornament{model = "pacemaker.lua", on = "left", knot = throat + 2, height = 0.85, scale = 26}
    squeeze{on = "left", knot = throat + 2, heading = -90, aside = door % 2 == 0 and 16 or -16}
    fighter{on = "left", knot = throat + 2.6, height = 0.8, lurking = true}
  end
end
