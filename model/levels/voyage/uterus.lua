-- Open water, patrols, and a surge to ride. Each of its three naves is better guarded than the last.
level{title = "The Uterus", subtitle = "An ocean with a pulse", music = "uterus", gold = 155, crowd = 110}
cave{
  floor = "uterus_floor.png", ceiling = "uterus_ceiling.png",
  extent = {1152, 1152}, floor_heights = {-100, 100}, ceiling_heights = {-100, 100},
}
flow{heartbeat = 2.4, surge = 12}

-- A sunset: dusky plum, against a golden haze.
water{
  fog_below = {0.15, 0.03, 0.26}, fog_above = {0.72, 0.34, 0.16}, fog_onset = 0.28,
  ambient = {0.44, 0.4, 0.66}, lamp = {0.32, 0.28, 0.32}, light = {1.1, 0.8, 0.56},
  toward_light = {0.5, 0.75, 0.4},
}
tissue{
  floor = {0.56, 0.24, 0.52}, ceiling = {0.3, 0.14, 0.52}, vein = {0.2, 0.08, 0.42}, glow = {0.95, 0.55, 0.26},
  villi = 0.5, villus_length = 3,
}

start{at = {300, 162}}
passage{at = {576, 470}, radius = 11}

message{along = 0, text = "Feel that? Each heartbeat sends a wave my way. Ride it, out in mid-water."}
message{along = 0.09, text = "Neutrophils patrol this sea. What one sees, it tells the others."}
message{along = 0.16, text = "Keep the pillars between you. They search where they last saw you."}
message{along = 0.27, text = "Glands open in the outer wall. There is shelter in them, and more."}
message{along = 0.38, text = "The next gland, on your right, holds something that would hide you."}
message{along = 0.52, text = "Do not hate them. They keep this whole world alive, and you are a stranger."}
message{along = 0.66, text = "Look how few of you are left."}
message{along = 0.78, text = "They know where you are going. Do not stop to fight them all."}
message{along = 0.95, text = "Remember this place. If we meet, it will be our home."}

checkpoint{along = 0.22}
checkpoint{along = 0.46}
checkpoint{along = 0.74}

-- The first nave: lone patrols.
neutrophil{along = 0.14, aside = 14, range = 90}
neutrophil{along = 0.19, aside = -10, range = 70}
fighter{along = 0.27, count = 2}
antibody{along = 0.32, aside = 5, count = 7}
neutrophil{along = 0.335, range = 80}

-- The second: pairs, with antibodies to call them.
fighter{along = 0.41, count = 3}
antibody{along = 0.51, aside = -5, count = 7}
neutrophil{along = 0.53, aside = 14, count = 2, range = 100}
fighter{along = 0.57, aside = 10, count = 2}
neutrophil{along = 0.61, aside = -10, count = 2, range = 90}
fighter{along = 0.69, count = 3}

-- The third: a cordon.
antibody{along = 0.79, count = 9}
neutrophil{along = 0.81, aside = 14, count = 2, range = 80}
fighter{along = 0.85, count = 3}
neutrophil{along = 0.87, aside = -10, count = 2, range = 80}
fighter{along = 0.93, count = 2}

glucose{at = {165, 985}}
zinc{at = {175, 975}}
mutation{at = {960, 925}, name = "camouflage"}
glucose{at = {925, 225}}
zinc{at = {915, 235}}
for index, along in ipairs{0.12, 0.24, 0.31, 0.4, 0.47, 0.58, 0.65, 0.72, 0.76, 0.88} do
  local food = index % 3 == 0 and zinc or glucose
  food{along = along, aside = 12 * math.sin(index * 2)}
end
