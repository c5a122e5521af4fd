-- The last race, and the only one that must be won. The standings give the starting order.
level{title = "The Corona", subtitle = "Whoever arrives first", music = "corona", gold = 105, offers = 0}
cave{sketch = "corona_sketch.lua"}
flow{heartbeat = 0.8}

-- Dawn.
water{
  fog_below = {0.08, 0.05, 0.3}, fog_above = {0.46, 0.28, 0.62}, fog_onset = 0.35, view = 620,
  ambient = {0.5, 0.46, 0.62}, lamp = {0.24, 0.22, 0.22}, light = {0.95, 0.8, 0.56}, toward_light = {0.8, 0.55, 0},
}
tissue{
  floor = {0.88, 0.62, 0.34}, ceiling = {0.56, 0.4, 0.76}, vein = {0.52, 0.3, 0.52}, glow = {0.9, 0.66, 0.3},
  villi = 0.35, villus_length = 2.8,
}

start{on = "main", knot = 1}
ovum{at = {1540, 650}, radius = 100, cloud = 45, thin_spots = 3}
rivals{grid = 8}
checkpoint{on = "main", knot = 11.4}

local function say(knot, text) message{on = "main", knot = knot, text = text} end
say(1.6, "No more echoes. I am at the end of this passage, and only one can come in.")
say(3.2, "The cleft on your right is much shorter. Jinx will take it.")
say(6, "Out of all those millions, I have only ever called to one.")
say(11.6, "Here I am.")
say(12.4, "They will drill where they land. You know better: circle me, and look for a bright, thin place.")
say(13.6, "Keep your enzyme for my shell, and burn through with {fire}.")

for index = 1, 22 do
  local knot = 1.5 + index * 0.55
  if math.abs(knot - 5) > 0.6 and math.abs(knot - 11) > 0.6 then
    ornament{model = "fimbria.lua", on = "main", knot = knot,
             aside = (index % 2 == 0 and 1 or -1) * (knot > 12.5 and 70 or 27),
             height = 0, scale = knot > 12.5 and 60 or 22}
  end
end

-- A little of everything that has been learned.
for _, knot in ipairs{2.6, 6.5, 9.4, 12.2} do squeeze{on = "main", knot = knot} end
valve{on = "main", knot = 5, radius = 11, beats = 3}
plug{on = "main", knot = 11}
jet{on = "main", from = 7.1, to = 8.9, aside = 14, radius = 12, speed = 12, cilia = true, height = 0.35}
fighter{on = "main", knot = 3.4, count = 3}
neutrophil{on = "main", knot = 4.2, count = 2}
fighter{on = "main", knot = 5.6, aside = 5, lurking = true, count = 2}
antibody{on = "main", knot = 7.2, count = 7}
caster{on = "main", knot = 8.2}
fighter{on = "main", knot = 10.2, count = 3}
neutrophil{on = "main", knot = 12.8, count = 2}
fighter{on = "main", knot = 13.6, count = 3}
for _, knot in ipairs{1.8, 5.2, 8.6, 11.2, 13.1} do atp{on = "main", from = knot, to = knot + 0.4} end
for _, knot in ipairs{6, 11.6} do glucose{on = "main", knot = knot} end
for _, knot in ipairs{11.8, 13.8, 14.3} do zinc{on = "main", knot = knot} end

shortcut{on = "cleft", from = 2, to = 4, radius = 28}
for knot = 2, 4 do
  valve{on = "cleft", knot = knot, beats = 2, offset = knot / 3}
  mover{model = "flail.lua", name = "a stinging arm", on = "cleft", knot = knot - 0.5, height = 0, scale = 16,
        beats = 3,
        damage = 14}
end
neutrophil{on = "cleft", knot = 3.7}

secret{on = "bower", knot = 3}
secret{on = "main", knot = 13, height = 0.1}
secret{at = {1540, 650}, height = 0.69}
