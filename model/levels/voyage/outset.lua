-- Each thing is taught by doing it. Then the acid comes, and all of them are needed.
level{title = "The Outset", subtitle = "One of three hundred million", music = "outset", gold = 140, crowd = 260,
      offers = 5}
cave{sketch = "outset_sketch.lua"}
flow{heartbeat = 1.2, surge = 3}

-- A coral morning.
water{
  fog_below = {0.02, 0.24, 0.46}, fog_above = {0.2, 0.72, 0.74}, fog_onset = 0.25, view = 190,
  ambient = {0.42, 0.48, 0.62}, lamp = {0.26, 0.25, 0.28}, light = {1, 0.88, 0.72}, toward_light = {0.4, 0.85, -0.3},
}
tissue{
  floor = {0.98, 0.56, 0.46}, ceiling = {0.3, 0.46, 0.84}, vein = {0.56, 0.24, 0.56}, glow = {0.9, 0.56, 0.36},
  villi = 0.35, villus_length = 2,
}

start{on = "main", knot = 1}
passage{on = "main", knot = 25, radius = 12}
rivals{}
tide{on = "main", knot = 14.6, speed = 16.5}
for _, knot in ipairs{8, 14.2, 21.3} do checkpoint{on = "main", knot = knot} end

local function say(knot, text, lesson) message{on = "main", knot = knot, text = text, lesson = lesson} end
say(1, "Wake up, little one. Beat your tail: {stroke_left}, {stroke_right}, and again. Or hold {swim}.", "stroke")
say(2, "Follow my light. Turn with {yaw_left} and {yaw_right}.", "yaw")
say(3.4, "Rise and dive with {pitch_up} and {pitch_down}.", "pitch")
say(4.8, "A steady beat fills you with energy. So do these sparks. Spend it: {dash}.", "dash")
say(6.4, "Not all of your brothers are friendly. Fire with {fire}.", "fire")
say(8, "Five of them have names. Swim close behind one, or along a wall, and your energy grows.")
say(9.8, "Hold {roll_left} and press {dash} to dodge. It turns a shot back.", "dodge")
say(11.6, "Antibodies cling. Roll with {roll_left} or {roll_right} to throw them off.", "roll")
say(13.4, "Do you taste that? The water is turning sour.")
say(14.7, "Acid! Stay high, and swim!")
say(15.5, "The gully on your left is shorter. It is also worse.")
say(22.6, "So few of you are left. Do not look back.")

-- The hall of arches: the bacteria that make the acid.
for step = 0, 4 do
  ornament{model = "rod_arch.lua", on = "main", knot = 8.5 + 0.42 * step, height = 0.02, scale = 62}
end
for _, knot in ipairs{1.8, 24.4} do
  ornament{model = "rod_arch.lua", on = "main", knot = knot, height = 0.02, scale = 52}
end

-- The sparks show where to go: round, up, down, and then along the walls.
local function sparks(along, aside, height)
  atp{path = {{along = along, height = height}, {along = along + 0.012, aside = aside, height = height},
              {along = along + 0.024, height = height}}, count = 5}
end
sparks(0.015, 0, 0.5)
sparks(0.065, 10, 0.5)
sparks(0.115, 0, 0.72)
sparks(0.16, 0, 0.3)
sparks(0.32, -10, 0.4)
sparks(0.5, 10, 0.5)
for _, along in ipairs{0.58, 0.68, 0.76, 0.85, 0.94} do sparks(along, 0, 0.65) end

fighter{on = "main", knot = 6.2}
fighter{on = "main", knot = 7.2, aside = 8}
fighter{on = "main", knot = 7.9, aside = -8, count = 2}
fighter{on = "main", knot = 10.6}
fighter{on = "main", knot = 11.2, aside = 6, lurking = true}
antibody{on = "main", knot = 12.4, count = 6}
fighter{on = "main", knot = 13.8, count = 2}
antibody{on = "main", knot = 17, count = 5, height = 0.65}
fighter{on = "main", knot = 18.5, aside = -6, lurking = true}
fighter{on = "main", knot = 20.2, count = 2, height = 0.65}
antibody{on = "main", knot = 22.6, count = 6, height = 0.65}
fighter{on = "main", knot = 23.6, aside = 6, lurking = true}
for _, knot in ipairs{8.2, 11.6, 14.3, 21} do glucose{on = "main", knot = knot, height = 0.6} end
zinc{on = "main", knot = 12}

shortcut{on = "gully", from = 2, to = 4, radius = 26}
acid{at = {1090, 585}, radius = 13}
acid{at = {1150, 537}, radius = 13}
fighter{on = "gully", knot = 3.2, count = 2, height = 0.7}
antibody{on = "gully", knot = 2.4, count = 4, height = 0.7}
neutrophil{on = "gully", knot = 4, height = 0.7}

secret{on = "nook", knot = 3}
secret{on = "cove", knot = 3}
secret{on = "main", knot = 9.35, height = 0.9}
