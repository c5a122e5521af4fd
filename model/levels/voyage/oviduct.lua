-- The race begins, against a current. Losing it here costs only pride.
level{title = "The Oviduct", subtitle = "Upstream, and no longer alone", music = "oviduct", gold = 200, crowd = 20}
cave{
  floor = "oviduct_floor.png", ceiling = "oviduct_ceiling.png",
  extent = {1152, 576}, floor_heights = {-100, 100}, ceiling_heights = {-100, 100},
}
flow{heartbeat = 1.1, current = 5}

-- A kelp forest at night: deep blue, with long, luminous cilia.
water{
  fog_below = {0, 0.05, 0.24}, fog_above = {0.06, 0.36, 0.82}, fog_onset = 0.1,
  ambient = {0.22, 0.3, 0.5}, lamp = {0.2, 0.22, 0.26}, light = {0.44, 0.58, 0.66},
  toward_light = {0.2, 0.9, 0.4},
}
tissue{
  floor = {0.07, 0.19, 0.46}, ceiling = {0.14, 0.14, 0.52}, vein = {0.04, 0.06, 0.3}, glow = {0.1, 0.66, 0.4},
  villi = 0.65, villus_length = 3.4,
}

start{at = {60, 72}}
passage{at = {1064, 102}, radius = 11}

message{along = 0, text = "Seven others passed the gate behind you. Now it is a race."}
message{along = 0.04, text = "The cilia sweep the water against you. It is slack near the walls."}
message{along = 0.17, text = "The backwaters are longer, but there is food in them."}
message{along = 0.3, text = "This current is meant to carry me down to you. I am drifting already."}
message{along = 0.44, text = "I must tell you something. I cannot choose. I open to whoever comes first."}
message{along = 0.53, text = "One last gift, in the backwater ahead. Is it worth the time?"}
message{along = 0.7, text = "The water is warmer here. That warmth is me."}
message{along = 0.93, text = "So close. Whatever you have left, keep it for the end."}

checkpoint{along = 0.26}
checkpoint{along = 0.5}
checkpoint{along = 0.76}

for index, pace in ipairs{0.85, 0.97, 0.89, 0.93, 0.87, 0.95, 0.91} do
  local side = index % 2 == 0 and 1 or -1
  racer{at = {60 + side * (6 + index), 76 + 4 * index}, height = 0.4 + 0.1 * (index % 3), pace = pace}
end

antibody{along = 0.11, count = 6}
fighter{along = 0.16, count = 2}
fighter{along = 0.22, count = 3}

-- An ambush in the wide reach.
neutrophil{along = 0.32, count = 2, range = 90}
antibody{along = 0.36, count = 9}
fighter{along = 0.385, count = 2}
neutrophil{along = 0.41, aside = 10, range = 60}
fighter{along = 0.46, count = 3}

antibody{along = 0.59, count = 8}
neutrophil{along = 0.605, range = 70}
fighter{along = 0.65, count = 3}
neutrophil{along = 0.7, count = 2, range = 80}

-- The last reach is the worst.
antibody{along = 0.81, count = 9}
fighter{along = 0.83, count = 3}
neutrophil{along = 0.86, count = 3, range = 90}
fighter{along = 0.91, count = 3}
antibody{along = 0.94, count = 7}

glucose{at = {150, 262}}
zinc{at = {146, 206}}
glucose{at = {664, 346}}
mutation{at = {650, 286}, name = "twin_tail"}
glucose{at = {1020, 362}}
zinc{at = {1032, 296}}
for index, along in ipairs{0.16, 0.28, 0.36, 0.45, 0.52, 0.63, 0.7, 0.78, 0.89} do
  local food = index % 3 == 0 and zinc or glucose
  food{along = along, aside = index % 2 == 0 and 7 or -7}
end
