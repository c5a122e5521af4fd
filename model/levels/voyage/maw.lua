-- The macrophage. Its den changes with each phase: first arms, then acid and a whirlpool, and then a storm of debris.
level{title = "The Maw", subtitle = "The great eater", music = "maw", gold = 205, crowd = 4, offers = 5}
cave{sketch = "maw_sketch.lua"}
flow{heartbeat = 0.9}

-- A furnace.
water{
  fog_below = {0.08, 0.01, 0.06}, fog_above = {0.56, 0.2, 0.08}, fog_onset = 0.3, view = 190,
  ambient = {0.42, 0.32, 0.4}, lamp = {0.34, 0.32, 0.34}, light = {0.95, 0.7, 0.48}, toward_light = {0.2, 0.8, -0.5},
}
tissue{
  floor = {0.34, 0.24, 0.42}, ceiling = {0.26, 0.14, 0.3}, vein = {0.1, 0.04, 0.16}, glow = {1, 0.5, 0.12},
  villi = 0.2, villus_length = 3,
}

start{on = "main", knot = 1}
passage{on = "main", knot = 18, radius = 12}
rivals{}
tide{on = "main", knot = 10.8, speed = 16}
for _, knot in ipairs{7.7, 10.4} do checkpoint{on = "main", knot = knot} end

local function say(knot, text) message{on = "main", knot = knot, text = text} end
say(1, "Its arms reach all the way out here. Pass behind each swing.")
say(4.4, "It has eaten a million like you, and it means no harm by it.")
say(7.6, "Only its bright points can be hurt. Keep some energy to dodge with.")
say(10.3, "Its acid is spilling after you. Out, quickly!")

for _, knot in ipairs{1.7, 2.3, 6, 7.3} do ornament{model = "ribs.lua", on = "main", knot = knot, height = 0,
    scale = 48} end

local function arm(place, scale, offset, phase)
  mover{model = "flail.lua", name = "one of its arms", at = place.at, on = place.on, knot = place.knot,
        aside = place.aside, height = 0, heading = place.heading, scale = scale, beats = 4, offset = offset,
        damage = 14, phase = phase}
end
arm({on = "main", knot = 2.9}, 17, 0)
for step = 0, 2 do arm({on = "main", knot = 4.7 + 0.25 * step}, 18, step / 3) end
for side = -1, 1, 2 do arm({on = "main", knot = 6.8, aside = 12 * side}, 19, (side + 1) / 4) end

macrophage{on = "den", size = 1.7, toughness = 3.4}
gate{on = "main", knot = 10}
local function inDen(degrees, radius)
  return {570 + radius * math.cos(math.rad(degrees)), 820 + radius * math.sin(math.rad(degrees))}
end
local function ring(radius, height)
  local path = {}
  for degrees = 0, 315, 45 do path[#path + 1] = {at = inDen(degrees, radius), height = height} end
  return path
end
for degrees = 30, 330, 60 do arm({at = inDen(degrees, 58), heading = -degrees}, 22, degrees / 120, 1) end
acid{on = "den", radius = 120, depth = 24, phase = 2}
jet{path = ring(52, 0.55), loop = true, radius = 16, speed = 9, phase = 2}
for index = 1, 10 do
  mover{model = "clot.lua", name = "its debris", path = ring(34 + 12 * (index % 3), 0.38 + 0.08 * (index % 4)),
        loop = true, speed = 13, offset = index / 10, scale = 4.5, spin = 70, damage = 10, phase = 3}
end
for degrees = 0, 300, 60 do
  local food = degrees % 120 == 0 and glucose or zinc
  food{at = inDen(degrees, 46), height = 0.6}
end

fighter{on = "main", knot = 2.2, count = 2}
neutrophil{on = "main", knot = 3.9, count = 2}
antibody{on = "main", knot = 5.6, count = 6}
fighter{on = "main", knot = 6.3, aside = 5, lurking = true}
for _, knot in ipairs{13, 17} do valve{on = "main", knot = knot, beats = 3, radius = 9} end
for _, knot in ipairs{11.6, 13.6, 15.6} do squeeze{on = "main", knot = knot, height = 0.6} end
fighter{on = "main", knot = 12.3, count = 2, height = 0.7}
fighter{on = "main", knot = 14.4, count = 2, height = 0.7}
antibody{on = "main", knot = 16.2, count = 5, height = 0.7}
for _, knot in ipairs{1.3, 3.2, 7.2, 10.2, 17.2} do atp{on = "main", from = knot, to = knot + 0.45} end
for _, knot in ipairs{7.8, 10.6, 15.2} do glucose{on = "main", knot = knot, height = 0.6} end
zinc{on = "main", knot = 7.9}

shortcut{on = "gullet", from = 1.8, to = 3.2, radius = 26}
for step = 0, 3 do arm({on = "gullet", knot = 1.9 + 0.4 * step}, 16, step / 4) end

secret{on = "pouch", knot = 3}
secret{on = "crop", knot = 3}
secret{at = inDen(90, 100)}
