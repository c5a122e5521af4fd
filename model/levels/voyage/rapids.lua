-- Three lanes of cilia. One beats your way and the others against you, and they keep changing places.
level{title = "The Rapids", subtitle = "Pick your lane", music = "rapids", gold = 190, crowd = 3, offers = 0}
cave{sketch = "rapids_sketch.lua"}
flow{heartbeat = 0.9}

-- A glacier's stream.
water{
  fog_below = {0, 0.08, 0.3}, fog_above = {0.16, 0.5, 0.9}, fog_onset = 0.25, view = 190,
  ambient = {0.3, 0.4, 0.58}, lamp = {0.24, 0.26, 0.3}, light = {0.6, 0.74, 0.8}, toward_light = {0.2, 0.9, 0.4},
}
tissue{
  floor = {0.1, 0.3, 0.58}, ceiling = {0.16, 0.2, 0.58}, vein = {0.04, 0.06, 0.3}, glow = {0.15, 0.75, 0.5},
  villi = 0.3, villus_length = 2.4,
}

start{on = "main", knot = 1}
passage{on = "main", knot = 34, radius = 13}
rivals{}
for _, knot in ipairs{9.2, 15.2, 26.2} do checkpoint{on = "main", knot = knot} end

local function say(knot, text) message{on = "main", knot = knot, text = text} end
say(1, "Cilia drive the water here. Get into a lane that runs your way.")
say(2.7, "Now some run against you. Watch which way they beat.")
say(3.6, "The chute on your right is quick. Mind the wheels.")
say(8.6, "Debris rides the lanes too.")
say(16.2, "The great wheel. Go through between its arms.")
say(28, "Last stretch, and the fastest. Hold on.")

--- One reach of the river. `good` is the lane that helps: -1 is the left, and 1 the right.
local function reach(from, to, good, speed, debris)
  for lane = -1, 1 do
    local helps = lane == good
    if helps or from > 2 then
      jet{on = "main", from = helps and from or to, to = helps and to or from, aside = 27 * lane, height = 0.4,
          radius = 13, speed = helps and speed or 10, cilia = true}
    end
    for index = 1, helps and debris or 0 do
      mover{model = "clot.lua", name = "debris", on = "main", from = to, to = from,
            aside = 27 * lane + 5 * (-1) ^ index,
            height = 0.4, speed = 9, offset = index / debris, scale = 4, spin = 90, damage = 14}
    end
  end
  atp{on = "main", from = from + 0.1, to = from + 0.6, aside = 27 * good, height = 0.4, count = 4}
end
reach(1.2, 2.8, 0, 10, 0)
reach(3.1, 4.8, -1, 11, 0)
reach(5.1, 7.7, -1, 12, 0)
reach(8.4, 10.6, 1, 12, 3)
reach(11.3, 13.6, 1, 12, 3)
reach(14.4, 16.4, -1, 13, 3)
reach(17.7, 19.6, 0, 13, 3)
reach(20.4, 22.4, -1, 13, 3)
reach(22.7, 24.6, 0, 13, 3)
reach(25.4, 27.6, 1, 14, 4)
reach(27.9, 29.8, -1, 16, 4)
reach(30.1, 31.8, 1, 17, 3)
reach(32.1, 33.7, 0, 18, 3)

local function wheel(passage, knot, scale, spin, aside)
  mover{model = "paddle.lua", name = "a wheel of cilia", on = passage, knot = knot, aside = aside, scale = scale,
        spin = spin, damage = 16}
end
wheel("main", 17, 50, 22)
for index, knot in ipairs{10.9, 14.1, 22.55, 27.75, 29.95, 31.95} do
  for side = -1, 1, 2 do wheel("main", knot, 21, side * (35 + 4 * index), 22 * side) end
end

for index, knot in ipairs{2.9, 4.95, 6.4, 7.9, 9.7, 12.5, 15.5, 18.6, 19.9, 21.4, 23.7, 25, 26.6, 28.9, 31, 33} do
  fighter{on = "main", knot = knot, aside = 14 * (index % 3 - 1), height = 0.85, lurking = true, count = 1 + index % 2}
end
for _, knot in ipairs{8.2, 17.4, 25.2} do neutrophil{on = "main", knot = knot, count = 2} end
for _, knot in ipairs{20.1, 30} do caster{on = "main", knot = knot, height = 0.7} end
for _, knot in ipairs{8.5, 17.6, 25.5} do glucose{on = "main", knot = knot, aside = 10} end
zinc{on = "main", knot = 17.5}

for _, chute in ipairs{"first chute", "second chute", "third chute"} do
  shortcut{on = chute, from = 2.2, to = 3.8, radius = 25}
  for knot = 2, 4 do wheel(chute, knot, 19, knot % 2 == 0 and 65 or -65) end
  antibody{on = chute, knot = 3.5, count = 4}
end

secret{on = "eddy", knot = 3}
secret{on = "backwater", knot = 3}
secret{on = "main", knot = 17.1, aside = 70}
