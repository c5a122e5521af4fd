-- Open water. Jets are the roads, islands the inns, and the giant goes where it likes.
level{title = "The Open Sea", subtitle = "No wall in any direction", music = "sea", gold = 180, crowd = 60, offers = 0}
cave{sketch = "sea_sketch.lua"}
flow{heartbeat = 2.4}

-- Evening over the deep.
water{
  fog_below = {0.02, 0.04, 0.24}, fog_above = {0.85, 0.5, 0.3}, fog_onset = 0.4, view = 280,
  ambient = {0.46, 0.44, 0.66}, lamp = {0.3, 0.28, 0.32}, light = {1.1, 0.84, 0.6}, toward_light = {0.5, 0.75, 0.4},
}
tissue{floor = {0.2, 0.14, 0.44}, ceiling = {0.6, 0.34, 0.4}, vein = {0.2, 0.08, 0.42}, glow = {0.95, 0.55, 0.26},
       villi = 0}

start{on = "main", knot = 1}
passage{on = "main", knot = 17, radius = 16}
rivals{}
for _, knot in ipairs{4.1, 6, 13.3} do checkpoint{on = "main", knot = knot} end

local function say(knot, text) message{on = "main", knot = knot, text = text} end
say(1, "The open sea. Find a stream, and let it carry you.")
say(2.8, "Islands of shed cells. There is food on them, and there are guards.")
say(4.3, "Something very large lives here. Nothing that you have can hurt it.")
say(5.9, "The strait, off to your right, is far shorter. It is where the giant feeds.")
say(13.4, "It is coming back. Leave the stream if you must!")

local function place(knot, aside, height) return {on = "main", knot = knot, aside = aside, height = height} end

--- A stream that winds from one knot to another, with sparks down its middle and something to meet on the way.
local function stream(from, to, speed, sway)
  local path = {}
  for step = 0, 5 do
    path[#path + 1] = place(from + (to - from) * step / 5, sway * math.sin(step * 1.26),
    0.5 + 0.03 * math.sin(step * 2))
  end
  jet{path = path, radius = 15, speed = speed}
  atp{path = {path[2], path[3]}, count = 5}
  antibody{on = "main", knot = path[4].knot, aside = path[4].aside, height = path[4].height, count = 7}
  fighter{on = "main", knot = path[5].knot, aside = path[5].aside + 12, height = path[5].height, count = 2}
end
stream(1.15, 2.8, 12, 30)
stream(3.2, 4.9, 14, -45)
stream(5.3, 6.9, 14, -35)
stream(7.2, 8.9, 18, -40)
stream(9.2, 10.9, 18, -40)
stream(11.2, 12.9, 18, -45)
stream(13.3, 14.9, 15, 45)
stream(15.2, 16.8, 16, -40)

--- An island drifts round a small loop.
local function island(knot, aside, height, scale)
  mover{model = "island.lua", name = "an island", scale = scale, beats = 4, speed = 2.5, loop = true,
        path = {place(knot, aside - 14, height), place(knot + 0.05, aside, height), place(knot, aside + 14, height),
                place(knot - 0.05, aside, height)}}
end

-- One lies in each gap between streams, and many more stand off to the sides.
for index, knot in ipairs{3, 5.1, 7.05, 9.05, 11.05, 13.1, 15.05} do
  island(knot, index % 2 == 0 and 20 or -20, 0.465, 34)
  neutrophil{on = "main", knot = knot, aside = index % 2 == 0 and -14 or 14, count = 1 + index % 2}
  fighter{on = "main", knot = knot + 0.08, height = 0.52, count = 2}
  glucose{on = "main", knot = knot + 0.12}
  if index % 3 == 0 then zinc{on = "main", knot = knot + 0.16} end
end
for index = 1, 31 do
  island(1.1 + index / 2, (index % 2 == 0 and 1 or -1) * (95 + index * 37 % 70), 0.42 + index * 7 % 16 / 100,
         24 + index * 11 % 24)
end

-- The giant crosses the way once at a safe distance, then feeds in the strait, and last swims up the stream at you.
local function giant(path, trigger)
  mover{model = "giant.lua", name = "the giant", scale = 55, beats = 2, speed = 17, damage = 45, loop = true,
        path = path, trigger = trigger}
end
giant({place(4.9, 200, 0.55), place(4.75, 0, 0.575), place(4.6, -230, 0.55), place(5.2, -260, 0.6),
       place(5.4, 220, 0.62)}, 330)
giant({{on = "strait", knot = 3.2}, {on = "strait", knot = 2.4, aside = 6}, {on = "strait", knot = 1.6, height = 0.55},
       {on = "strait", knot = 2.4, height = 0.75}}, 420)
giant({place(14.9, 0, 0.5), place(14.3, 10, 0.5), place(13.7, 30, 0.5), place(13.6, 200, 0.55), place(15, 200, 0.55)},
      480)

shortcut{on = "strait", from = 2, to = 3, radius = 125}
antibody{on = "strait", knot = 1.6, count = 8}
neutrophil{on = "strait", knot = 2.1, count = 2}
fighter{on = "strait", knot = 2.9, count = 3}
neutrophil{on = "strait", knot = 3.5, count = 2}

secret{on = "main", knot = 3, aside = -20, height = 0.4}
secret{on = "main", knot = 6.1, aside = 120, height = 0.64}
secret{on = "main", knot = 15.1, aside = 150, height = 0.4}
