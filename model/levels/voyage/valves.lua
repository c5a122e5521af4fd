-- Everything here keeps time with the heart. Valves stand in the throats, and squeezes in the chambers.
level{title = "The Valves", subtitle = "Keep time, or be kept", music = "valves", gold = 190, crowd = 6, offers = 0}
cave{sketch = "valves_sketch.lua"}
flow{heartbeat = 1.2}

-- Brass and verdigris.
water{
  fog_below = {0, 0.09, 0.13}, fog_above = {0.1, 0.46, 0.4}, fog_onset = 0.25, view = 170,
  ambient = {0.38, 0.48, 0.52}, lamp = {0.34, 0.36, 0.34}, light = {0.76, 0.82, 0.62}, toward_light = {-0.3, 0.85,
             -0.4},
}
tissue{
  floor = {0.2, 0.58, 0.46}, ceiling = {0.08, 0.36, 0.46}, vein = {0.03, 0.16, 0.26}, glow = {0.85, 0.5, 0.1},
  villi = 0.08, villus_length = 1.2,
}

start{on = "main", knot = 1}
passage{on = "main", knot = 31, radius = 12}
rivals{}
for _, knot in ipairs{7, 16.5, 25.4} do checkpoint{on = "main", knot = knot} end

local function say(knot, text) message{on = "main", knot = knot, text = text} end
say(1, "A valve. It snaps shut on every second beat. Coast up to it, and go as it opens.")
say(2.5, "Swim through the golden ring. Meet it on the beat, and it throws you hardest.")
say(5.4, "Two together. They open as a wave, so keep your pace.")
say(8.4, "The bypass on your right is short, but its valves shut on every beat.")
say(16.4, "That is the cell that sets the pace. It has never once rested.")
say(25.6, "A ring can throw you at a shut door. Look before you leap.")

ornament{model = "pacemaker.lua", on = "main", knot = 17, height = 0.62, scale = 62}
for knot = 3, 29, 2 do
  ornament{model = "pacemaker.lua", on = "main", knot = knot + 0.15, aside = knot % 4 == 1 and 24 or -24, height = 0.78,
           scale = knot == 17 and 12 or 26}
end

-- A wide, slow one; plain ones; pairs; and at last three in a row.
valve{on = "main", knot = 2, radius = 11, beats = 2}
for _, knot in ipairs{4, 8, 10, 14, 16, 20, 24, 26} do valve{on = "main", knot = knot, offset = knot % 4 / 4} end
for _, knot in ipairs{6, 12, 22} do
  valve{on = "main", knot = knot - 0.08}
  valve{on = "main", knot = knot + 0.08, offset = 0.5}
end
for step = -1, 1 do valve{on = "main", knot = 30 + 0.15 * step, radius = 9, offset = 0.5 * step} end
for _, knot in ipairs{18, 28} do plug{on = "main", knot = knot} end

for _, knot in ipairs{2.9, 4.8, 6.8, 10.8, 12.8, 16.6, 17.2, 20.8, 22.8, 25.6, 26.8, 29.3} do
  squeeze{on = "main", knot = knot}
end

-- Whoever waits at a valve is easy to hit.
for index, knot in ipairs{5.6, 7.6, 9.3, 11.6, 13.6, 15.5, 19.5, 21.6, 23.6, 27.6, 29.6} do
  fighter{on = "main", knot = knot, aside = index % 2 == 0 and 5 or -5, lurking = true}
  if index > 2 then fighter{on = "main", knot = knot - 0.25, height = 0.8, lurking = true} end
end
for _, knot in ipairs{9, 15, 21.2, 27.2} do neutrophil{on = "main", knot = knot, aside = 10} end
for index = 1, 4 do
  neutrophil{on = "main", knot = 16.7 + 0.15 * index, aside = index % 2 == 0 and 24 or -24, height = 0.4, asleep = true}
end
caster{on = "main", knot = 25.1}
for _, knot in ipairs{13.2, 19} do antibody{on = "main", knot = knot, count = 6} end
for _, knot in ipairs{1.3, 3.3, 8.3, 14.3, 18.3, 24.3, 28.3} do atp{on = "main", from = knot, to = knot + 0.4} end
for _, knot in ipairs{7.2, 16.4, 25.3} do glucose{on = "main", knot = knot} end
for _, knot in ipairs{14.7, 24.7} do zinc{on = "main", knot = knot} end

for _, bypass in ipairs{"first bypass", "second bypass"} do
  shortcut{on = bypass, from = 2, to = 4, radius = 22}
  for knot = 2, 4 do valve{on = bypass, knot = knot, radius = 6.5, beats = 1} end
  fighter{on = bypass, knot = 2.7, height = 0.8, lurking = true}
  antibody{on = bypass, knot = 3.5, count = 4}
end

secret{on = "sinus", knot = 3}
secret{on = "auricle", knot = 3}
secret{on = "main", knot = 17, height = 0.08}
