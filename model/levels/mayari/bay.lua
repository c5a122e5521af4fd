-- The second valley: the tide follows the moon, but takes its time. doc/mayari-levels.md explains the format.
-- Each stretch has its own origin, at its lantern, and runs along x.

title "Moonwater Bay"
look "shore"
sea {flood = 5, seconds = 6}
farewell "The sea let go of her feet, and a hot wind took her.\nIt smelled of red stone."

-- The island under a lantern.
local function landing(height)
  island {{0, height, 0}, radius = 7.5, cliff = 3, wobble = 0.6}
  path {{-7, 0, 0}, {-2, 0, 0.6}, {2, 0, -0.6}, {8, 0, 0}, radius = 1.5, wobble = 0.4}
  tree {"palm", {-1, -5.5}}
  tree {"palm", {-3.5, 5}, size = 0.8}
end

local function sandbar(points, radius)
  points.radius, points.cliff, points.wobble = radius or 3, 3, 0.4
  island(points)
end

local function headland(points, radius)
  points.radius, points.cliff, points.wobble, points.roll = radius, 4, 2, 1
  upland(points)
end

headland({{-126, 15, 46}, {-116, 18, 40}}, 7)
headland({{-52, 17, 52}}, 6)
headland({{22, 14, 54}, {58, 19, 58}}, 7)
headland({{-4, 16, -44}, {30, 13, -46}}, 7)
headland({{74, 20, -42}, {92, 15, -36}}, 8)
headland({{-52, 13, 126}, {-18, 17, 130}}, 7)
headland({{-76, 15, -44}}, 6)

origin {-118, 92}
island {{-3, 6, 0}, radius = 12, cliff = 3, roll = 0.3}
path {{-10, 0, 0}, {9, 0, 0}, radius = 1.6, wobble = 0.4}
sandbar {{8, 6, 0}, {21, 1, 0}}
sandbar({{26, 1, 1}, {38, 1, -3}, {53, 1, 0}}, 7)
tree {"palm", {3, -7}, size = 1.1}
tree {"palm", {-4, -9}}
tree {"palm", {2, 8}, size = 0.9}
lantern {
  at = {-4, 0},
  heading = -90,
  title = "The Stranded Raft",
  story = "She came out beside a sea that loved the moon,\nand rose to look whenever it was near.",
  hints = {
    "A raft on dry sand. However had it come there?",
    "The sea comes in by night, and a raft floats.",
    "Stand on the raft, and press {daynight}. When it has risen, float to the island.",
  },
  solution = {{"day"}, {"go", 8, 0}, {"wait"}, {"go", 30, 0}, {"go", 55, 0}, {"night"}, {"wait"}, {"hop", 66, 0}},
}
raft {{55, 0}}

origin {-48, 92}
landing(6)
sandbar {{7, 6, 0}, {19, 1, 0}, {30, 1, -9}, {41, 1, -7}}
sandbar {{55, 1, 3}, {62, 1, 6}, {66, 1, 3}, {77, 6, 0}}
lantern {
  at = {0, 0},
  heading = -90,
  title = "The Drowned Road",
  hints = {
    "The path went down into the sea, as though it knew a way.",
    "Call the day, and wait for the tide to go out.",
  },
  solution = {{"go", 7, 0}, {"day"}, {"wait"}, {"go", 19, 0}, {"go", 30, -9}, {"go", 40, -7}, {"hop", 55, 3},
              {"go", 62, 6}, {"go", 66, 3}, {"go", 80, 0}},
}
raft {{32, -19}, {32, -42}}
blossom {{32, 6.5, -54}}
shard {32, 6.5, -54, solution = {{"go", 7, 0}, {"go", 19, 0}, {"go", 30, -9}, {"hop", 32, -19}, {"night"}, {"wait"},
                                 {"hop", 32, -54, switch = true}}}

origin {36, 92}
landing(6)
sandbar {{60, 1, 0}, {65, 1, 0}, {77, 6, 0}}
lantern {
  at = {0, 0},
  heading = -90,
  title = "The Ferry",
  hints = {
    "The red buoys ran from the raft almost to her feet.",
    "The tide carries things in, and then it carries them out.",
    "Call the night, and board the raft when it comes. Then call the day.",
  },
  solution = {{"night"}, {"go", 6, 0}, {"wait"}, {"hop", 14, 0}, {"day"}, {"wait"}, {"hop", 61, 0}, {"go", 80, 0}},
}
raft {{52, 0}, {14, 0}}

origin {120, 92, turn = 90}
landing(6)
sandbar({{7, 6, 0}, {19, 1.2, 0}, {73, 1.2, 0}, {85, 6, 0}}, 3.5)
sandbar({{26, 1.2, 0}, {68, 1.2, 0}}, 7)
upland {{30, 11, -12}, {66, 14, -12}, radius = 4, cliff = 3, roll = 0.8}
upland {{30, 13, 12}, {66, 11, 12}, radius = 4, cliff = 3, roll = 0.8}
lantern {
  at = {0, 0},
  heading = -90,
  title = "Ahead of the Flood",
  hints = {
    "The plants went the moment that night fell. Did the sea come as quickly?",
    "She could borrow a little night, and give it back before her feet were wet.",
    "Stand against a hedge, call the night, run through, and call the day.\nLet the sea drain before the next.",
  },
  solution = {{"day"}, {"go", 7, 0}, {"wait"}, {"go", 31, 0}, {"night"}, {"go", 37, 0}, {"day"}, {"go", 43, 0},
              {"night"}, {"go", 52, 0}, {"day"}, {"go", 56.5, 0}, {"wait"}, {"night"}, {"go", 66, 0}, {"day"},
              {"go", 88, 0}},
}
for _, x in ipairs {33, 45, 48, 59, 62, 65} do plant {{x, 1.2, -8}, {x, 1.2, 8}} end

origin {120, 0, turn = 180}
landing(6)
sandbar {{7, 6, 0}, {18, 1.4, 0}, {28, 1.4, 0}}
lantern {
  at = {0, 0},
  heading = -90,
  title = "The Drowned Stair",
  hints = {
    "The stones were there only by night, and by night the sea covered them.\nBut not at once.",
    "Each stone was a little higher than the last. So was the sea.",
    "From the end of the sand at low tide, call the night and leap.\nDo not stop until the top.",
  },
  solution = {{"day"}, {"go", 7, 0}, {"wait"}, {"go", 27, 0}, {"hop", 39, 0, switch = true}, {"hop", 50, 4},
              {"hop", 62, 0}, {"hop", 75, 0}},
}
moonstone {{39, 2.5, 0}}
moonstone {{50, 3.8, 4}}
moonstone {{62, 5.1, 0}}
moonstone {{29, 1.4, -13}}
moonstone {{31, 2.8, -25}}
moonstone {{33, 4.2, -37}}
rock {{35, 5.1, -49}}
shard {35, 5.1, -49, solution = {{"go", 7, 0}, {"go", 27, 0}, {"hop", 29, -13, switch = {2.5}}, {"hop", 31, -25},
                                 {"hop", 33, -37}, {"hop", 35, -49}}}

origin {40, 0, turn = 180}
landing(6)
lantern {
  at = {0, 0},
  heading = -90,
  title = "High Water, High Flower",
  hints = {
    "She needed the night's height, and the day's flower.",
    "Ride the first raft to the flood. Leap, and press {daynight} in mid-air.\nThen drop to the second.",
  },
  solution = {{"day"}, {"go", 6, 0}, {"wait"}, {"hop", 15, 0}, {"night"}, {"wait"}, {"hop", 46, 0, switch = true},
              {"wait"}, {"hop", 57, 6}, {"night"}, {"wait"}, {"hop", 79, 0}},
}
raft {{15, 0}, {34, 0}}
blossom {{46, 6.6, 0}}
raft {{57, 6}, {69, 0}}

origin {-44, 0, turn = 180}
landing(6)
lantern {
  at = {0, 0},
  heading = -90,
  title = "Ships That Pass",
  hints = {
    "The two rafts were far apart at the ebb, and far apart at the flood.",
    "And in between?",
    "Ride the near raft, and leap to the other as they pass.\nCalling the hour back and forth holds them there.",
  },
  solution = {{"day"}, {"go", 6, 0}, {"wait"}, {"hop", 15, 0}, {"night"}, {"await", 19, -6.9}, {"hop", 30, -17},
              {"wait"}, {"hop", 52, 0}, {"hop", 63, 3}, {"hop", 74, 0}},
}
raft {{15, 0}, {29, -24}}
raft {{26, -24}, {40, 0}}
moonstone {{52, 6.2, 0}}
rock {{63, 6.6, 3}}
-- This shard is under the sea by night, and by day its raft is gone.
raft {{38, -56}, {33, -35}}
rock {{49, 1.2, -60}}
shard {49, 1.2, -60, solution = {{"go", 6, 0}, {"hop", 15, 0}, {"night"}, {"wait"}, {"hop", 33, -35}, {"day"},
                                 {"wait"}, {"hop", 49, -60}}}

origin {-122, 0, turn = 90}
landing(6)
sandbar {{7, 6, 0}, {18, 1.6, 0}, {33, 1.6, 0}}
lantern {
  at = {0, 0},
  heading = -90,
  title = "The Bathing Sunflowers",
  hints = {
    "By night the sunflower went down, and the sea came up. Which was quicker?",
    "Catch the first before it drowns. The second comes down by night,\nbut so does the first.",
    "At low tide call the night, leap on, and call the day. From the top, leap at\n"
      .. "the next, and call the night in mid-air.",
  },
  solution = {{"day"}, {"go", 7, 0}, {"wait"}, {"go", 31, 0}, {"night"}, {"await", 43, 0, height = 6}, {"hop", 43, 0},
              {"day"}, {"await", 43, 0, height = 9}, {"hop", 56, 0, switch = true}, {"day"}, {"wait"},
              {"hop", 69, 0, switch = true}, {"hop", 83, 0}},
}
sunflower {{43, 2.4, 0}, {43, 9, 0}}
sunflower {{56, 8, 0}, {56, 12.6, 0}}
moonstone {{69, 13.2, 0}}

origin {-122, -88}
landing(13.5)
lantern {
  at = {0, 0},
  heading = -90,
  title = "Borrowed Time",
  hints = {
    "Every moment of night brought the sea nearer, and every moment of day\ntook it away.",
    "A flower was a good place to rest.",
    "Call the night only just before landing on a stone, and the day as she\n"
      .. "leaves it. Wait on each flower for the sea to drain.",
  },
  solution = {{"day"}, {"go", 6, 0}, {"wait"}, {"hop", 21, 0}, {"hop", 34, -3, switch = {3}},
              {"hop", 46, 3, switch = true}, {"wait"}, {"hop", 59, 0, switch = {3}}, {"hop", 72, 0}, {"wait"},
              {"hop", 87, 0}},
}
blossom {{21, 2.2, 0}}
moonstone {{34, 1.8, -3}}
blossom {{46, 2.2, 3}}
moonstone {{59, 1.6, 0}}
raft {{71, 0}, {77, 0}}
moonstone {{46, 2.6, -10}}
moonstone {{51, 3.1, -22}}
blossom {{52, 3.6, -35}}
shard {52, 3.6, -35, solution = {{"go", 6, 0}, {"hop", 21, 0}, {"hop", 34, -3, switch = {3}},
                                 {"hop", 46, 3, switch = true}, {"wait"}, {"hop", 46, -10, switch = {3}},
                                 {"hop", 51, -22}, {"hop", 52, -35, switch = true}}}

origin {-30, -88}
landing(6)
sandbar {{60, 1, 0}, {62, 1, 0}, {72, 6, 0}}
lantern {
  at = {0, 0},
  heading = -90,
  title = "The Hedge in the Sea",
  hints = {
    "The ferry went out only by day, and by day the hedge swept her off it.",
    "How short could a night be?",
    "As the hedge meets her, float forward and press {daynight} twice.\nThe raft will come on beneath her.",
  },
  solution = {{"night"}, {"go", 6, 0}, {"wait"}, {"hop", 16, 0}, {"day"}, {"await", 35.5, 0},
              {"hop", 40, 0, switch = {6.5, 3.5}}, {"wait"}, {"hop", 61, 0}, {"go", 77, 0}},
}
raft {{52, 0}, {16, 0}}
plant {{36, 0, -12}, {36, 0, 0}}
plant {{36, 0, 0}, {36, 0, 12}}

origin {50, -88}
landing(6)
island {{68, 19, -22}, radius = 8, cliff = 3, wobble = 0.6}
path {{68, 0, -22}, radius = 4.5}
lantern {
  at = {0, 0},
  heading = -90,
  title = "Spring Tide",
  story = "The orange light was close now, and very high.",
  hints = {
    "A ferry need not be ridden to the end of its line.",
    "Leave the first raft half way, for the flower. The second goes to the stones.",
  },
  solution = {{"day"}, {"go", 6, 0}, {"wait"}, {"hop", 15, 0}, {"night"}, {"await", 24, -15},
              {"hop", 35, -11, switch = true}, {"wait"}, {"hop", 46, -3}, {"night"}, {"wait"}, {"hop", 62, 25},
              {"hop", 73, 19, switch = true}, {"hop", 68.5, 8.5, switch = true}, {"go", 68, -22}},
}
raft {{15, 0}, {33, -30}}
blossom {{35, 3.4, -11}}
raft {{46, -3}, {50, 22}}
moonstone {{62, 6.4, 25}}
blossom {{73, 7.6, 19}}
stairs {{68.5, 7.4, 12}, {68, 19.1, -13.5}}
portal {68, -22}
