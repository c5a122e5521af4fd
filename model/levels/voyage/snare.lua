-- Casters, first alone and then in a swarm. The rivals wait for you to open the gate, and then it is a race again.
level{title = "The Snare", subtitle = "They throw their own threads", music = "snare", gold = 210, crowd = 8,
      offers = 5}
cave{sketch = "snare_sketch.lua"}
flow{heartbeat = 1}

-- Moonlight through cobwebs.
water{
  fog_below = {0.03, 0.05, 0.12}, fog_above = {0.3, 0.38, 0.5}, fog_onset = 0.3, view = 190,
  ambient = {0.32, 0.36, 0.48}, lamp = {0.32, 0.32, 0.36}, light = {0.7, 0.76, 0.86}, toward_light = {-0.3, 0.9, 0.2},
}
tissue{
  floor = {0.36, 0.42, 0.56}, ceiling = {0.2, 0.22, 0.4}, vein = {0.75, 0.75, 0.95}, glow = {0.55, 0.36, 0.85},
  villi = 0.1, villus_length = 4,
}

start{on = "main", knot = 1}
passage{on = "main", knot = 18, radius = 12}
rivals{}
for _, knot in ipairs{7.6, 10.4} do checkpoint{on = "main", knot = knot} end

local function say(knot, text) message{on = "main", knot = knot, text = text} end
say(1, "These ones throw nets, spun from their own insides. Swim round, or dodge and throw one back.")
say(3, "If you are caught, roll.")
say(7.6, "The swarm shields its own. Strike each one just after it has cast.")
say(10.2, "The gate is open, and they have not waited. Go!")

swarm{on = "arena", toughness = 0.7}
gate{on = "main", knot = 10}

-- Old webs line the walls: round the arena, and along the sides of the halls.
for _, degrees in ipairs{45, 90, 135, 225, 270, 315} do
  ornament{model = "web.lua", scale = 48, heading = 90 - degrees,
           at = {620 + 88 * math.cos(math.rad(degrees)), 380 + 88 * math.sin(math.rad(degrees))}}
end
for _, hall in ipairs{{2, 105}, {4.15, 35}, {6.1, 0}, {12.1, 115}, {14, 0}, {16.1, 155}} do
  for side = -1, 1, 2 do
    ornament{model = "web.lua", on = "main", knot = hall[1], aside = 36 * side, heading = hall[2] + 90, scale = 36}
  end
end
for turn = 0, 3 do
  local food = turn % 2 == 0 and zinc or glucose
  food{at = {620 + 48 * math.cos(turn * math.pi / 2 + 0.8), 380 + 48 * math.sin(turn * math.pi / 2 + 0.8)}}
end

-- One, then two, and then among things that punish you for being slow.
caster{on = "main", knot = 2.3}
caster{on = "main", knot = 3.9, count = 2}
fighter{on = "main", knot = 5, aside = 5, lurking = true}
caster{on = "main", knot = 6}
neutrophil{on = "main", knot = 6.2, aside = -14}
fighter{on = "main", knot = 7, count = 2}
caster{on = "main", knot = 11.9, count = 2}
plug{on = "main", knot = 13}
fighter{on = "main", knot = 14, count = 3}
caster{on = "main", knot = 15.9}
neutrophil{on = "main", knot = 16.1, count = 2}
antibody{on = "main", knot = 17.1, count = 6}
for _, knot in ipairs{1.3, 2.9, 4.6, 7.2, 10.2, 12.4, 14.4, 17.3} do atp{on = "main", from = knot, to = knot + 0.45} end
for _, knot in ipairs{5.4, 7.8, 10.6, 15.2} do glucose{on = "main", knot = knot} end
zinc{on = "main", knot = 7.9}

shortcut{on = "slit", from = 1.8, to = 3.2, radius = 24}
caster{on = "slit", knot = 2.6}
caster{on = "slit", knot = 3.3}
mucus{on = "slit", knot = 2.3, aside = 6, radius = 9}
fighter{on = "slit", knot = 3, aside = -3, lurking = true}

secret{on = "pocket", knot = 3}
secret{on = "larder", knot = 3}
secret{on = "arena", height = 0.92}
