-- The race begins, against a current. Losing it here costs only pride.
level{title = "The Oviduct", subtitle = "Upstream, and no longer alone", music = "oviduct", gold = 235, crowd = 20}
cave{
  floor = "oviduct_floor.png", ceiling = "oviduct_ceiling.png",
  extent = {1152, 576}, floor_heights = {-100, 100}, ceiling_heights = {-100, 100},
}
flow{heartbeat = 1.1, current = 5}

-- A kelp forest at night: deep blue, with long, luminous cilia.
water{
  fog_below = {0, 0.04, 0.2}, fog_above = {0.06, 0.34, 0.8}, fog_onset = 0.1,
  ambient = {0.24, 0.36, 0.6}, lamp = {0.45, 0.5, 0.55}, light = {0.6, 0.85, 1},
  toward_light = {0.2, 0.9, 0.4},
}
tissue{
  floor = {0.16, 0.46, 0.86}, ceiling = {0.18, 0.26, 0.76}, vein = {0.06, 0.1, 0.44}, glow = {0.4, 1, 0.72},
  villi = 1, villus_length = 5,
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
  racer{at = {60 + (index % 2 == 0 and 1 or -1) * (6 + index), 76 + 4 * index}, height = 0.4 + 0.1 * (index % 3), pace = pace}
end

antibody{along = 0.13, count = 6}
fighter{along = 0.22, count = 2}
neutrophil{along = 0.34, range = 110}
antibody{along = 0.38, count = 8}
neutrophil{along = 0.41, aside = 12, range = 60}
fighter{along = 0.47, count = 2}
antibody{along = 0.6, count = 7}
fighter{along = 0.66, count = 3}
neutrophil{along = 0.72, range = 90}
antibody{along = 0.82, count = 8}
neutrophil{along = 0.86, count = 2, range = 110}
fighter{along = 0.92, count = 2}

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
