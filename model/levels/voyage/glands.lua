-- Three glands, in any order. Each petal tests something learned before, and the first to wake a gland gains a point.
level{title = "The Three Glands", subtitle = "In any order you like", music = "glands", gold = 225, crowd = 2,
      offers = 5}
cave{sketch = "glands_sketch.lua"}
flow{heartbeat = 1.2}

-- An orchard at noon.
water{
  fog_below = {0.03, 0.14, 0.12}, fog_above = {0.56, 0.66, 0.28}, fog_onset = 0.3, view = 230,
  ambient = {0.42, 0.48, 0.46}, lamp = {0.26, 0.26, 0.24}, light = {0.95, 0.88, 0.6}, toward_light = {0.3, 0.9, 0.2},
}
tissue{
  floor = {0.42, 0.62, 0.26}, ceiling = {0.24, 0.42, 0.4}, vein = {0.12, 0.22, 0.16}, glow = {0.95, 0.45, 0.6},
  villi = 0.45, villus_length = 2.6,
}

start{on = "way in", knot = 1}
passage{on = "hub", height = 0.74, radius = 13}
rivals{}
ornament{model = "spire.lua", on = "hub", height = 0, scale = 46}

local function say(on, knot, text) message{on = on, knot = knot, radius = 45, text = text} end
say("way in", 1, "Three glands must wake before you can go on. Swim into each one.")
say("way in", 3.4, "Your rivals are splitting up. Whoever wakes a gland first gains a point.")
say("north", 1.6, "Valves, this way.")
say("east", 1.6, "Sleepers, this way. Softly.")
say("west", 1.6, "Arms and nets, this way.")

atp{on = "way in", from = 1.3, to = 1.8}
fighter{on = "way in", knot = 2.6, count = 2}
antibody{on = "way in", knot = 3.8, count = 5}

for _, petal in ipairs{"north", "east", "west"} do
  local drain = petal .. " drain"
  gland{on = petal, knot = 9}
  jet{on = drain, from = 1.8, to = 6.6, radius = 30, speed = 22}
  atp{on = drain, from = 2.3, to = 3}
  atp{on = drain, from = 5, to = 5.7}
  mover{model = "paddle.lua", name = "a wheel of cilia", on = drain, knot = 4, scale = 17, spin = 40, damage = 12}
  atp{on = petal, from = 1, to = 1.5, count = 4}
  fighter{on = petal, knot = 1.5, aside = 5, lurking = true}
  fighter{on = petal, knot = 8.6, count = 3}
  zinc{on = petal, knot = 6.4}
  secret{on = petal .. " cell", knot = 3}
  for index, knot in ipairs{2.8, 3.25, 4.75, 5.2, 6.9, 7.2} do
    ornament{model = "spire.lua", on = petal, knot = knot, aside = index % 2 == 0 and 26 or -26, height = 0, scale = 24}
  end
  ornament{model = "spire.lua", on = petal, knot = 9, height = 0, scale = 19}
end

for _, knot in ipairs{2, 4, 6, 8} do valve{on = "north", knot = knot, offset = knot / 4} end
for _, knot in ipairs{2.8, 4.8} do squeeze{on = "north", knot = knot} end
for _, knot in ipairs{3.6, 5.6, 7.4} do fighter{on = "north", knot = knot, aside = 5, lurking = true, count = 2} end
neutrophil{on = "north", knot = 7}

for _, knot in ipairs{3, 5, 7} do
  for index = -2, 2 do
    neutrophil{on = "east", knot = knot + 0.13 * index, aside = index % 2 == 0 and 13 or -13, height = 0.4,
               asleep = true}
  end
  lamp{on = "east", knot = knot, aside = -8, height = 0.65}
end
for _, knot in ipairs{4, 8} do plug{on = "east", knot = knot} end

for _, knot in ipairs{2, 4, 6, 8} do
  mover{model = "flail.lua", name = "a stinging arm", on = "west", knot = knot, height = 0, scale = 16, beats = 3,
        offset = knot / 5, damage = 14}
end
for _, knot in ipairs{3, 5, 7} do caster{on = "west", knot = knot + 0.1} end
antibody{on = "west", knot = 4.7, count = 6}
neutrophil{on = "west", knot = 5.3, count = 2}
