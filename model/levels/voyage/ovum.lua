-- The sprint, and the ovum herself. Whoever burns through first wins.
level{title = "The Ovum", subtitle = "Whoever arrives first", music = "ovum", gold = 110, crowd = 6}
cave{
  floor = "ovum_floor.png", ceiling = "ovum_ceiling.png",
  extent = {768, 768}, floor_heights = {-100, 100}, ceiling_heights = {-100, 100},
}
flow{heartbeat = 0.8, surge = 5}

-- Dawn: gold and lilac, over a violet deep.
water{
  fog_below = {0.08, 0.05, 0.3}, fog_above = {0.4, 0.24, 0.62}, fog_onset = 0.2,
  ambient = {0.52, 0.48, 0.62}, lamp = {0.24, 0.22, 0.22}, light = {0.9, 0.78, 0.54},
  toward_light = {0.3, 0.8, -0.5},
}
tissue{
  floor = {0.88, 0.66, 0.28}, ceiling = {0.6, 0.44, 0.76}, vein = {0.52, 0.3, 0.52}, glow = {0.85, 0.66, 0.3},
  villi = 0.4, villus_length = 2.8,
}

start{at = {70, 690}}
ovum{at = {380, 370}, radius = 12}

message{along = 0, text = "No more echoes. I am at the end of this passage. Swim!"}
message{along = 0.22, text = "Keep your rhythm. They are tiring too."}
message{along = 0.45, text = "Out of all those millions, I have only ever called to one."}
message{along = 0.68, text = "Gather zinc, and save your enzyme. You will need all of it."}
message{along = 0.86, text = "Here I am."}
message{along = 0.93, text = "Burn through my cloud, and then my shell, with {fire}. Be first."}

checkpoint{along = 0.5}

for index, pace in ipairs{0.88, 0.97, 0.91, 0.95, 0.93} do
  local side = index % 2 == 0 and 1 or -1
  racer{at = {70 + side * (6 + index), 686 - 5 * index}, height = 0.4 + 0.1 * (index % 3), pace = pace}
end

-- The body's last stand. It leaves the final straight to the racers.
fighter{along = 0.14, count = 2}
antibody{along = 0.19, aside = 6, count = 6}
fighter{along = 0.27, count = 3}
neutrophil{along = 0.33, count = 2, range = 70}
fighter{along = 0.39, count = 3}
neutrophil{along = 0.42, count = 2, range = 80}
antibody{along = 0.45, aside = -6, count = 8}
fighter{along = 0.56, count = 4}
neutrophil{along = 0.6, count = 3, range = 80}
fighter{along = 0.66, count = 4}
antibody{along = 0.71, count = 7}
neutrophil{along = 0.73, count = 2, range = 60}
fighter{along = 0.79, count = 3}

for _, along in ipairs{0.25, 0.38, 0.54, 0.7, 0.82} do
  glucose{along = along}
end
for _, along in ipairs{0.34, 0.62, 0.78, 0.86, 0.92} do
  zinc{along = along}
end
for index = 0, 3 do
  local angle = (index + 0.5) * math.pi / 2
  zinc{at = {380 + 36 * math.cos(angle), 370 + 36 * math.sin(angle)}}
end
