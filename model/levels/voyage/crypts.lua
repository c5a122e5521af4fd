-- Hunters sleep here. Speed, shots and light wake them, and a rival's haste will do as well as your own.
level{title = "The Crypts", subtitle = "Let them sleep", music = "crypts", gold = 185, crowd = 12, offers = 5}
cave{sketch = "crypts_sketch.lua"}
flow{heartbeat = 2}

-- Embers in the dark.
water{
  fog_below = {0.01, 0.01, 0.04}, fog_above = {0.05, 0.06, 0.16}, fog_onset = 0.1, view = 130,
  ambient = {0.13, 0.14, 0.26}, lamp = {0.42, 0.42, 0.5}, light = {0.12, 0.14, 0.24}, toward_light = {0.2, 0.9, 0.3},
}
tissue{
  floor = {0.3, 0.3, 0.5}, ceiling = {0.2, 0.18, 0.4}, vein = {0.06, 0.04, 0.16}, glow = {0.75, 0.34, 0.1},
  villi = 0.25, villus_length = 2.4,
}

start{on = "main", knot = 1}
passage{on = "main", knot = 24, radius = 12}
rivals{}
for _, knot in ipairs{6, 12, 14, 20} do checkpoint{on = "main", knot = knot} end

local function say(knot, text) message{on = "main", knot = knot, text = text} end
say(1, "Hush. They sleep in here, and they hear a fast tail.")
say(2.2, "If one begins to stir, slow your beat, or give it room.")
say(4.2, "Those lamps light at a touch, and light wakes them too.")
say(6.4, "The aisle to your right is quicker, if you can be quiet.")
say(12.2, "Some of your kind rest here for days. You do not have days.")
say(20, "The last one is crowded. Creep, or make a run for it.")

--- A crypt's sleepers lie along the way through it, by turns to the left and to the right.
local function crypt(knot, sleepers, lamps)
  for index = 1, sleepers do
    neutrophil{on = "main", knot = knot - 0.42 + 0.84 * index / (sleepers + 1), asleep = true,
               aside = (index % 2 == 0 and 1 or -1) * (9 + index * 7 % 16), height = 0.25 + 0.25 * (index % 3)}
  end
  for index = 1, lamps do
    lamp{on = "main", knot = knot - 0.4 + 0.8 * index / (lamps + 1), aside = index % 2 == 0 and -9 or 9}
  end
  ornament{model = "chandelier.lua", on = "main", knot = knot, height = 1, scale = 13}
end
crypt(3, 2, 0)
crypt(5, 3, 2)
crypt(7, 3, 1)
crypt(9, 5, 3)
crypt(11, 4, 2)
crypt(15, 4, 2)
crypt(17, 6, 3)
crypt(19, 4, 2)
crypt(21, 7, 3)

-- The nave.
ornament{model = "chandelier.lua", on = "main", knot = 13, height = 1, scale = 42}
for index = 1, 6 do
  neutrophil{on = "main", knot = 12.55 + 0.14 * index, aside = 22 * math.sin(index * 2.2), height = 0.38, asleep = true}
  lamp{on = "main", knot = 12.55 + 0.14 * index, aside = -26 * math.sin(index * 2.2), height = 0.5}
end

-- What waits in the necks tempts you to shoot, or to hurry, within earshot of the next crypt.
for _, knot in ipairs{4, 8, 14.2, 18} do antibody{on = "main", knot = knot, count = 5} end
for _, knot in ipairs{6.1, 10, 16, 22} do fighter{on = "main", knot = knot, aside = 4, lurking = true} end
for _, knot in ipairs{10.2, 20.2} do plug{on = "main", knot = knot} end
fighter{on = "main", knot = 23, count = 3}
for _, knot in ipairs{1.4, 3.6, 5.6, 7.6, 11.6, 15.6, 17.6, 19.6, 22.2} do
  atp{on = "main", from = knot, to = knot + 0.35, count = 5}
end
for _, knot in ipairs{6, 12, 14, 20} do glucose{on = "main", knot = knot} end
zinc{on = "main", knot = 13.8}

for _, cut in ipairs{"aisle", "ward"} do
  shortcut{on = cut, from = 2, to = 4, radius = 38}
  for index = 1, 4 do
    neutrophil{on = cut, knot = 2.1 + 0.35 * index, aside = index % 2 == 0 and 9 or -9, height = 0.35, asleep = true}
  end
  lamp{on = cut, knot = 3, aside = 12}
end

secret{on = "niche", knot = 3}
secret{on = "vault", knot = 3}
secret{on = "main", knot = 13, height = 0.8}
