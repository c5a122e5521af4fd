-- The first valley: what the day and the night each bring. doc/mayari-levels.md explains the format.

title "The Valley"
farewell "She stepped through, and smelled salt.\nHome was farther off than it had looked."

-- Rounds the corners of a line of {x, z} into a path.
local function trail(line)
  for _ = 1, 2 do
    local rounded = {line[1]}
    for i = 1, #line - 1 do
      for _, share in ipairs {0.25, 0.75} do
        rounded[#rounded + 1] = {line[i][1] + (line[i + 1][1] - line[i][1]) * share,
                                 line[i][2] + (line[i + 1][2] - line[i][2]) * share}
      end
    end
    rounded[#rounded + 1] = line[#line]
    line = rounded
  end
  local points = {radius = 1.7, wobble = 0.5}
  for i, point in ipairs(line) do points[i] = {point[1], 0, point[2]} end
  path(points)
end

-- A point on the hill, by its bearing from the south through the east.
local function onHill(degrees, radius, height)
  return {84 + radius * math.sin(math.rad(degrees)), height, -88 + radius * math.cos(math.rad(degrees))}
end

-- A stretch of the ledge that winds up the hill, between two {degrees, radius, height}.
local function ledge(from, to, radius)
  local points = {radius = radius, cliff = 2.5, wobble = 0.3}
  for step = 0, 16 do
    local function between(i) return from[i] + (to[i] - from[i]) * step / 16 end
    points[#points + 1] = onHill(between(1), between(2), between(3))
  end
  return points
end

local function moveTo(kind, point, switch)
  return {kind, point[1], point[3], switch = switch}
end

-- The autopilot's moves along a ledge, after any others.
local function follow(points, moves)
  for _, point in ipairs(points) do moves[#moves + 1] = moveTo("go", point) end
  return moves
end

local lowerLedge = {{15, 33, 14.2}, {138, 28, 24}}
local upperLedge = {{236, 25, 27.6}, {460, 12, 44}}

-- The glade, the fork and the nook.
ground {{0, 0, 100}, radius = 24, roll = 0.7, wobble = 2.5, cliff = 5}
ground {{14, 2.2, 108}, radius = 1.5, cliff = 9}
ground {{0, 0, 80}, {0, 0, 20}, radius = 4.5, wobble = 0.4}
ground {{0, 0, 52}, radius = 12, wobble = 1.5}
ground {{-8, 0, 52}, {-28, 0.8, 57}, {-48, 0.8, 54}, {-66, 0, 44}, {-76, 0, 28}, radius = 8, roll = 0.5, wobble = 2}
ground {{-44, 0.8, 56}, {-48, 0.8, 80}, radius = 3.5, wobble = 0.4}
ground {{-50, 0.8, 85}, radius = 8}

-- The pit, the west meadow and the far corner.
ground {{-76, 0, 26}, {-76, 0, -22}, radius = 13, wobble = 1.5}
ground {{-82, 0, -32}, {-98, 0, -54}, {-98, 0, -84}, radius = 15, roll = 0.9, wobble = 3, cliff = 5}
ground {{-92, 0, -94}, radius = 17, wobble = 2}
water {{-90, -3.5, 1}, {-66, -3.5, 1}, radius = 13, cliff = 3.5}

-- The north garden, its brook and its well.
ground {{-84, 0, -96}, {-30, 0, -96}, radius = 14, wobble = 1.5}
ground {{-30, 0, -96}, {6, 0, -96}, radius = 8}
ground {{-40, 0, -84}, {-40, 0, -58}, {-34, 0, -46}, radius = 4.5, wobble = 0.4}
water {{-70, -2.5, -114}, {-68, -2.5, -96}, {-70, -2.5, -78}, radius = 4.2, cliff = 2, wobble = 0.5}
water {{-14, -4.5, -96}, radius = 13, cliff = 3, wobble = 0.5}

-- The middle meadow, the plateau, and its arm down to the pond.
ground {{-6, 0, -20}, radius = 39, roll = 0.6, wobble = 2, cliff = 5}
ground {{-23, 0, -38}, radius = 5, cliff = 5}
ground {{2, 7, -22}, radius = 21, cliff = 2.5}
ground {{8, 7, -20}, {22, 7, -15}, {48, 4.4, -6}, radius = 8.5, cliff = 2.5, wobble = 0.4}

-- The far shore, the pond, the lake and the hill.
ground {{78, 4.4, -5}, {100, 4.4, 0}, radius = 9}
ground {{102, 4.4, 4}, radius = 17, wobble = 2}
ground {{84, 4.4, -12}, {96, 4.4, -10}, radius = 6}
ground {{108, 4.4, 16}, {114, 4.4, 36}, {100, 4.4, 48}, radius = 5.5, roll = 0.4}
water {{64, 2.2, -12}, {64, 2.2, 2}, radius = 19, cliff = 3, wobble = 0.6}
water {{84, 2.2, -88}, radius = 52, cliff = 6, wobble = 2}
water {{98, 2.2, -32}, {72, 2.2, -30}, radius = 21, cliff = 4}
crag {{84, 42, -88}, radius = 8, wobble = 2}
crag(ledge(upperLedge[1], upperLedge[2], 3.4))
crag(ledge(lowerLedge[1], lowerLedge[2], 3.8))
crag {onHill(15, 33, 14.2), radius = 5.5}
ground(ledge(lowerLedge[1], lowerLedge[2], 3.8))
ground {onHill(15, 33, 14.2), radius = 5.5, cliff = 3, wobble = 0.3}
ground {{84, 44, -88}, radius = 7.5, cliff = 2.5, wobble = 0.3}
ground {onHill(460, 12, 44), {84, 44, -88}, radius = 3.4, cliff = 2.5, wobble = 0.3}
ground(ledge(upperLedge[1], upperLedge[2], 3.4))

trail {{1, 120}, {-1, 106}, {3, 92}, {0, 78}, {0, 20}, {-6, 10}, {-30, 0}, {-36, -24}, {-27, -35}}
trail {{0, 58}, {-8, 52}, {-28, 58}, {-48, 54}, {-68, 44}, {-76, 30}, {-76, 12}}
trail {{-76, -10}, {-76, -26}, {-98, -50}, {-100, -76}, {-94, -96}, {-72, -96}}
trail {{-66, -96}, {-54, -98}, {-40, -96}, {-24, -96}}
trail {{-42, -96}, {-40, -84}, {-40, -58}, {-34, -46}, {-27, -40}}
trail {{-10, -29}, {4, -21}, {22, -15}, {46, -6.5}}
trail {{82, -4}, {92, 5}, {102, 10}, {102.5, 2}, {102, -3}}
path(ledge(lowerLedge[1], lowerLedge[2], 1.4))
path(ledge(upperLedge[1], upperLedge[2], 1.3))
path {onHill(460, 12, 0), {84, 0, -88}, radius = 1.3}
path {{84, 0, -88}, radius = 4.5}

statue {{-10, 91}}
shard {-15.5, 85.5}

lantern {
  at = {0, 112},
  title = "The Glade",
  story = "Mayari woke far from the sky. The way home glowed orange on the mountain.\n"
    .. "{forward} and {back} walk, {left} and {right} turn.",
  hints = {
    "Paths mostly lead somewhere.",
    "Follow the path past the statue with {forward}.",
  },
  solution = {{"go", 2, 94}, {"go", 0, 82}},
}

lantern {
  at = {0, 83},
  title = "The Sleepy Plant",
  story = "A moon spirit can call the night, and the day again: {daynight}.\n"
    .. "Any lantern will give her a hint, if she asks: {hint}.",
  hints = {
    "The plant was wide awake. What might make it sleepy?",
    "Press {daynight}. At night the plant is gone.",
  },
  solution = {{"go", 0, 80}, {"night"}, {"go", 0, 52}},
}
plant {{-7, 0, 72}, {7, 0, 72}}

lantern {
  at = {0, 51},
  title = "The Fork",
  hints = {
    "The bramble never slept, by day or by night.",
    "Take the path to the left of the bramble.",
  },
  solution = {{"go", -8, 52}, {"day"}, {"go", -28, 57}, {"go", -48, 54}, {"go", -67, 43}, {"go", -76, 24}},
}
bramble {{-7, 0, 35}, {7, 0, 35}}
plant {{-52.5, 0.8, 69}, {-40, 0.8, 70}}
shard {-51, 87}

lantern {
  at = {-76, 23},
  title = "The Pit",
  hints = {
    "Something twinkled over the water, as if it were waiting.",
    "Press {daynight}: at night a bridge spans the pit.",
  },
  solution = {{"go", -76, 19}, {"night"}, {"wait"}, {"go", -76, -20}},
}
bridge {{-76, 0.06, 16}, {-76, 0.06, -14}}
moonstone {{-88, 0.4, 1}}
shard {-88, 0.4, 1}

lantern {
  at = {-77, -22},
  title = "The Long Meadow",
  story = "Slivers of the moon lay hidden all over the valley.\nShe might gather them on her way.",
  hints = {
    "Nothing barred her way here.",
    "Follow the path to the far corner of the valley.",
  },
  solution = {{"go", -80, -30}, {"day"}, {"go", -97, -52}, {"go", -99, -76}, {"go", -90, -95}},
}
blossom {{-104, 1, -48}}
blossom {{-108, 2, -56}}
blossom {{-107, 3, -65}}
shard {-107, 3, -65}

lantern {
  at = {-87, -96},
  heading = -90,
  title = "Light as a Moth",
  story = "Here she remembered that she weighed almost nothing.\nHold {float} to float, for as long as the ring lasts.",
  hints = {
    "It was only a little brook.",
    "Run at the brook, and hold {float} just before its edge.",
  },
  solution = {{"go", -78, -96}, {"hop", -62, -96}, {"go", -56, -96}},
}

lantern {
  at = {-55, -96},
  heading = -90,
  title = "The Wishing Well",
  story = "The door would open for a stone in the bowl, far out in the well.",
  hints = {
    "How might a boulder come to be over the bowl?",
    "What the moon holds up, the sun lets fall.",
    "At night, roll the boulder to the middle of the bridge.\nStep off, and call the day.",
  },
  solution = {{"night"}, {"go", -50, -96}, {"roll", -14, -96}, {"go", -32, -96}, {"day"}, {"wait"}, {"wait"},
              {"go", -40, -84}, {"go", -40, -58}, {"go", -33, -46}},
}
bridge {{-29, 0.06, -96}, {1, 0.06, -96}}
rockery {
  boulders = {{-44, -97}},
  range = {{-46, 0, -96}, {0, 0, -96}, radius = 10},
  mouth = {-14, 0.4, -96},
  radius = 4.5,
  seats = {{-14, -1.1, -96}},
}
door {{-47, 0, -75}, {-33, 0, -75}}
shard {9, -96}

lantern {
  at = {-33, -46},
  heading = -130,
  title = "The Sunflower",
  hints = {
    "The plateau was too high to float to. What else here was as tall?",
    "The sunflower got up every morning, whoever was standing on it.",
    "Call the night, stand on the sunflower, and call the day.\nThen float across.",
  },
  solution = {{"night"}, {"go", -28, -42}, {"wait"}, {"go", -23, -38}, {"day"}, {"wait"}, {"hop", -12.5, -31.5},
              {"go", -8, -28}},
}
sunflower {{-23, 0.12, -38}, {-23, 7.2, -38}}
shard {0, 29}

lantern {
  at = {-7, -28},
  heading = -110,
  title = "The Three Boulders",
  hints = {
    "Down the slope lay a pond with no stepping stones.",
    "Roll each boulder down the slope into the pond.\nThen float from one to the next.",
  },
  solution = {{"roll", 60, -4, via = {22, -15}}, {"wait"}, {"go", 40, -8}, {"hop", 54, -6},
              {"hop", 64, -8}, {"hop", 74, -5}, {"hop", 86, -4}, {"go", 99, 4}},
}
rockery {
  boulders = {{12, -20}, {5, -12}, {7, -29}},
  range = {{2, 0, -22}, {60, 0, -4}, radius = 23},
  mouth = {64, 3.9, -5},
  radius = 23,
  seats = {{54, 4.4, -6}, {64, 4.4, -8}, {74, 4.4, -5}},
}

lantern {
  at = {102.5, 6},
  heading = 6,
  title = "Between Night and Day",
  hints = {
    "Stairs for the night, and a flower for the day.",
    "Must her feet be on the ground, when she called the hour?",
    "Climb the stairs at night, and float from the top.\nPress {daynight} in mid-air, and land on the flower.",
  },
  solution = {{"go", 102, 1}, {"night"}, {"wait"}, {"go", 98.7, -25}, {"hop", 95.5, -39, switch = true},
              {"hop", 93, -53}},
}
stairs {{102, 4.3, -2}, {98.4, 13, -27}}
blossom {{95.5, 13.6, -39}}
shard {99, 49}

lantern {
  at = {92.5, -56},
  heading = -70,
  title = "The Hill",
  hints = {
    "Only the hill was left, and a path wound up its side.",
    "Follow the ledge round the hill.",
  },
  solution = follow(ledge(lowerLedge[1], {126, 28.5, 23}, 1), {}),
}

local steps = {onHill(163, 29, 24.9), onHill(187, 28.5, 25.8), onHill(211, 28, 26.7)}
lantern {
  at = onHill(128, 28.4, 23.2),
  heading = 45,
  title = "Moon, Sun, Moon",
  hints = {
    "The path had fallen away, and no two steps kept the same hours.",
    "Start at night. Each time you float, press {daynight} in mid-air.",
  },
  solution = {moveTo("go", onHill(138, 28, 0)), {"night"}, {"wait"}, moveTo("hop", steps[1]),
              moveTo("hop", steps[2], true), moveTo("hop", steps[3], true), moveTo("hop", onHill(236, 25, 0)),
              moveTo("go", onHill(250, 24, 0))},
}
moonstone {steps[1]}
blossom {steps[2]}
moonstone {steps[3]}

local lastMoves = follow(ledge({250, 24, 0}, upperLedge[2], 1), {})
lastMoves[#lastMoves + 1] = {"go", 84, -88}
lantern {
  at = {onHill(250, 24, 0)[1], onHill(250, 24, 0)[3]},
  heading = 165,
  title = "Nearly Home",
  story = "She could hear it humming now.",
  hints = {
    "The only way was up.",
    "Follow the ledge to the top, and touch the portal.",
  },
  solution = lastMoves,
}
portal {84, -88}

for _, spot in ipairs {{"pine", 48, 29}, {"cherry", 78, 27.6}, {"pine", 106, 26.6}, {"pine", 285, 19.6},
                       {"cherry", 335, 16.8}, {"pine", 390, 13.6}} do
  local point = onHill(spot[2], spot[3], 0)
  tree {spot[1], {point[1], point[3]}, size = 0.7}
end

for _, spot in ipairs {
  {"cherry", 19, 93, 1.05}, {"round", -17, 106, 1.1}, {"round", 20, 108, 0.85}, {"cherry", -9, 119, 0.9},
  {"pine", -19, 96, 0.9}, {"round", 8, 50, 1}, {"cherry", -22, 51, 0.95}, {"round", -36, 62, 1}, {"pine", -58, 43, 1},
  {"cherry", -55, 83, 0.9}, {"round", -85, 30, 1.1}, {"cherry", -67, 22, 0.9}, {"pine", -86, -22, 1},
  {"round", -73, -38, 1.1}, {"cherry", -88, -56, 1.3}, {"round", -94, -33, 0.9}, {"pine", -89, -72, 1},
  {"round", -107, -80, 1.1}, {"cherry", -100, -102, 1.4}, {"pine", -86, -106, 0.9}, {"round", -59, -106, 1},
  {"cherry", -58, -86, 0.9}, {"cherry", 10, -100, 0.9}, {"round", -39, -30, 1.1}, {"cherry", -28, -12, 1.2},
  {"pine", -34, 2, 1}, {"round", -16, 8, 1}, {"cherry", 12, 9, 1}, {"pine", -16, -52, 1}, {"round", 4, -53, 0.9},
  {"cherry", 114, 0, 1.3}, {"round", 93, 15, 1}, {"pine", 112, 14, 0.9}, {"pine", 111, 42, 0.8},
} do
  tree {spot[1], {spot[2], spot[3]}, size = spot[4]}
end
