-- A maze with loops. Knot N of "main" is the Nth square of its list in the sketch.
level{title = "The Labyrinth", subtitle = "Only the water knows the way", music = "labyrinth", gold = 185, crowd = 40,
      offers = 0, dark = {0.1, 0.94}}
cave{sketch = "labyrinth_sketch.lua"}
flow{heartbeat = 1.5, surge = 4}

-- Frost on violet.
water{
  fog_below = {0.1, 0.03, 0.26}, fog_above = {0.44, 0.26, 0.72}, fog_onset = 0.15,
  ambient = {0.34, 0.3, 0.5}, lamp = {0.3, 0.3, 0.34}, light = {0.6, 0.62, 0.76}, toward_light = {-0.4, 0.85, 0.3},
}
tissue{
  floor = {0.56, 0.44, 0.9}, ceiling = {0.26, 0.24, 0.7}, vein = {0.18, 0.08, 0.44}, glow = {0.25, 0.66, 0.85},
  villi = 0.2, villus_length = 1.4,
}

start{on = "a1"}
passage{on = "k8", radius = 12}
rivals{}
for _, knot in ipairs{10.5, 21.5, 29.6} do checkpoint{on = "main", knot = knot} end

local function say(knot, text) message{on = "main", knot = knot, text = text} end
say(1, "Mucus has sealed the way. Shoot it open with {fire}, or dash right through.")
say(4, "My light can't reach you in here. Watch the specks in the water: they drift toward me.")
say(6.6, "{map} shows where you have been.")
say(13.2, "A plug may hide a shorter way. It may hide other things too.")
say(20.3, "Ferns of crystal. They grow only on the few days when I am waiting.")
say(37.6, "There you are. I never doubted it.")

for _, square in ipairs{"a1", "c1", "a4", "b4", "g1", "g2", "e7", "g7", "h6", "i5", "j5", "k8"} do
  for side = -1, 1, 2 do
    ornament{model = "fern.lua", on = square, aside = 26 * side, height = 0, scale = 20, heading = 50 * side}
  end
end
for turn = 0, 2 do ornament{model = "fern.lua", on = "hall", height = 0, scale = 48, heading = 60 * turn} end

-- First a plug alone, then with something behind it, and then two together.
for _, knot in ipairs{2.3, 11.4, 22.4, 30.2, 30.6, 39.2} do plug{on = "main", knot = knot} end
fighter{on = "main", knot = 11.8, count = 2}
neutrophil{on = "main", knot = 22.9}
fighter{on = "main", knot = 31, count = 2}
for _, knot in ipairs{5.2, 16, 27.6, 34.4} do mucus{on = "main", knot = knot, aside = 7, radius = 11} end

for index, knot in ipairs{4.6, 9.6, 15.4, 19.6, 25.4, 28.4, 33.6, 37.4} do
  fighter{on = "main", knot = knot, aside = index % 2 == 0 and 5 or -5, lurking = true}
  fighter{on = "main", knot = knot + 0.15, height = 0.8, lurking = true}
end
for _, knot in ipairs{7, 17.5, 26.4, 35.5} do antibody{on = "main", knot = knot, count = 6} end
for _, square in ipairs{"b4", "hall", "g7", "j5"} do neutrophil{on = square, aside = 12} end
for _, knot in ipairs{3.2, 5.6, 12.6, 16.2, 20.1, 24.4, 28.8, 32.4, 38.2} do
  atp{on = "main", from = knot, to = knot + 0.5, height = 0.3, count = 5}
end
for _, knot in ipairs{10.2, 21.6, 29.5, 36.6} do glucose{on = "main", knot = knot} end
for _, knot in ipairs{13.4, 27.2} do zinc{on = "main", knot = knot} end

for _, cut in ipairs{"first cut", "second cut"} do
  shortcut{on = cut, from = 1.42, to = 1.58, radius = 22}
  plug{on = cut, knot = 1.36}
  plug{on = cut, knot = 1.64}
  neutrophil{on = cut, knot = 1.5}
  antibody{on = cut, knot = 1.5, count = 4}
end

for _, loop in ipairs{"west loop", "north loop", "south loop", "east loop"} do
  atp{on = loop, from = 2, to = 3, count = 8}
  fighter{on = loop, knot = 2.5}
end
glucose{on = "stub", knot = 2}
zinc{on = "south alley", knot = 3}
mutation{on = "east alley", knot = 3}
for _, alley in ipairs{"west alley", "north alley", "hall alley"} do
  plug{on = alley, knot = 2.5}
  secret{on = alley, knot = 3}
end
