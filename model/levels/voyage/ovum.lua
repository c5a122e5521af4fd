-- The sprint, and the ovum herself. Whoever burns through first wins.
level{title = "The Ovum", subtitle = "Whoever arrives first", music = "ovum", gold = 130, crowd = 6}
cave{
  floor = "ovum_floor.png", ceiling = "ovum_ceiling.png",
  extent = {768, 768}, floor_heights = {-100, 100}, ceiling_heights = {-100, 100},
}
flow{heartbeat = 0.8, surge = 5}

-- Dawn: gold and rose, over a violet deep.
water{
  fog_below = {0.08, 0.05, 0.3}, fog_above = {0.4, 0.24, 0.62}, fog_onset = 0.28,
  ambient = {0.8, 0.66, 0.74}, lamp = {0.44, 0.4, 0.36}, light = {1.3, 1.05, 0.7},
  toward_light = {0.3, 0.8, -0.5},
}
tissue{
  floor = {1, 0.72, 0.28}, ceiling = {0.98, 0.56, 0.62}, vein = {0.95, 0.42, 0.34}, glow = {1, 0.78, 0.32},
  villi = 0.6, villus_length = 3.5,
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
  racer{at = {70 + (index % 2 == 0 and 1 or -1) * (6 + index), 686 - 5 * index}, height = 0.4 + 0.1 * (index % 3), pace = pace}
end

antibody{along = 0.18, aside = 6, count = 6}
fighter{along = 0.3, count = 2}
neutrophil{along = 0.42, range = 100}
antibody{along = 0.47, aside = -6, count = 8}
neutrophil{along = 0.58, count = 2, range = 80}
fighter{along = 0.66, count = 2}
antibody{along = 0.74, count = 7}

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
