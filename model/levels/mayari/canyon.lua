-- The third valley: shadows are solid. doc/mayari-levels.md explains the format.
-- The sun's fall west and the moon's fall south, so no origin here is turned. A shadow falls 2 in 5.

title "The Canyon of Long Shadows"
look "desert"
sea {flood = 3, seconds = 6}
farewell "Her shadow waved, and stayed behind.\nThe air on the other side was thin and cold."

local function mesa(x, height, z, radius)
  island {{x, height, z}, radius = radius or 7.5, cliff = 2.5, wobble = 0.4}
end

-- The mesa under a lantern.
local function landing(height, cactus)
  mesa(0, height, 0)
  path {{0, 0, 0}, radius = 3.6, wobble = 0.8}
  tree {"cactus", cactus, size = 0.9}
end

local function road(points, radius)
  points.radius, points.cliff, points.wobble = radius or 3, 2.5, 0.3
  island(points)
end

local function butte(points, radius)
  points.radius, points.cliff, points.wobble, points.roll = radius, 4, 2, 0.6
  upland(points)
end

butte({{-122, 24, 118}, {-70, 20, 126}}, 8)
butte({{8, 30, 50}, {24, 26, 44}}, 8)
butte({{88, 28, -30}, {76, 24, -24}}, 8)
butte({{-28, 27, -104}, {4, 32, -110}}, 9)
butte({{-92, 22, -64}}, 5)
butte({{124, 26, 96}}, 6)

origin {-122, 25}
mesa(-3, 4.5, 0, 12)
path {{-10, 0, 0}, {9, 0, 0}, radius = 1.6, wobble = 0.4}
tree {"cactus", {4, -7}}
tree {"cactus", {-5, 8}, size = 1.2}
lantern {
  at = {-5, 0},
  heading = -90,
  title = "The Long Shadow",
  story = "Here the light was so strong, and the shade so thick,\nthat a spirit might bump her nose on it.",
  hints = {"Mayari weighed no more than a shadow did.", "By day, walk up the pillar's shadow."},
  solution = {{"day"}, {"go", 6, 0}, {"go", 54, 0}},
}
pillar {{45, 18, 0}}
-- Down the moon's shadow, the sun's, and the moon's again.
sunstele {{38, 9, 30}}
moonstele {{16, 8, 24}}
rock {{16, 3.5, 50}}
shard {16, 3.5, 50, solution = {{"go", 44, 0}, {"night"}, {"go", 43, 18}, {"hop", 32, 30, switch = true},
                                {"go", 28, 31}, {"hop", 16, 32, switch = true, now = true}, {"go", 16, 36},
                                {"hop", 16, 50, now = true}}}

origin {-67, 25}
landing(18, {-2, -5.5})
mesa(10, 4.5, 42, 5.5)
lantern {
  at = {0, 0},
  heading = -90,
  title = "The Hinge",
  hints = {
    "The moon cast shadows too, and it stood in another part of the sky.",
    "A pillar's top is there at either hour.",
    "On the pillar, call the night and go down. Climb the next by day,\nand leave it by night.",
  },
  solution = {{"go", 10, 0}, {"night"}, {"go", 10, 42}, {"day"}, {"go", 41, 42}, {"night"}, {"go", 41, 73}},
}
pillar {{10, 18, 0}}
pillar {{41, 14, 42}}

origin {-26, 101}
landing(4.5, {-5, 3})
road {{6, 4.5, 0}, {74, 4.5, 0}}
road({{17, 4.5, 0}, {19, 4.5, 18}, {27, 4.5, 24}}, 2.5)
lantern {
  at = {0, 0},
  heading = -90,
  title = "Over the Bramble",
  hints = {
    "The bramble was too tall to float over, from down here.",
    "A shadow is a wall from the side, and a hill from its foot.",
    "Take the side road, climb the moon's shadow, and float over the bramble.\nThen call the day.",
  },
  solution = {{"go", 16, 0}, {"go", 19, 18}, {"go", 25, 23}, {"night"}, {"go", 30, 21}, {"go", 31, 0}, {"hop", 47, 0},
              {"day"}, {"go", 77, 0}},
}
moonstele {{31, 18, -12}}
bramble {{39, 4.5, -14}, {39, 4.5, 0}}
bramble {{39, 4.5, 0}, {39, 4.5, 14}}
island {{39, 4.5, -13}, {39, 4.5, 13}, radius = 1, cliff = 2, wobble = 0}
moonstele {{60, 12.5, -5}}

origin {54, 101}
landing(4.5, {-1, 5.5})
lantern {
  at = {0, 0},
  heading = -90,
  title = "The Trapdoor",
  hints = {
    "This shadow led only to a wall. What twinkled underneath it?",
    "Climb until the moon's stars cross below, and call the night. Then climb north.",
  },
  solution = {{"day"}, {"go", 6, 0}, {"go", 36, 0}, {"night"}, {"wait"}, {"go", 36, -41}},
}
sunstele {{47, 20, 0}}
pillar {{36, 22, -33}}

origin {90, 58}
landing(22, {5.5, 2})
lantern {
  at = {0, 0},
  heading = 0,
  title = "Her Own Light",
  story = "Neither sun nor moon could shade the green stone.\n"
    .. "Only Mayari could, in the flash with which she called the night.",
  hints = {
    "By day, the stars beyond the green stone swung about as she walked.",
    "Its shadow falls away from wherever she stands when she calls the night.",
    "By day, line the stone up with the far lantern. Then call the night.",
  },
  solution = {{"day"}, {"go", -4.6, -3.4, within = 0.3}, {"night"}, {"go", 0, -10}, {"go", 24, -44.5},
              {"hop", 30, -53, now = true}},
}
road {{0, 21.95, 0}, {0, 21.95, -8}}
dial {{0, 22, -10}}
rock {{-32, 7, -42}}
blossom {{-45, 8, -42}}
moonstone {{-54, 9, -33}}
shard {-54, 9, -33, solution = {{"go", 4.3, -4.9, within = 0.3}, {"night"}, {"go", 0, -5}, {"go", 0, -10},
                                {"go", -22, -35}, {"hop", -32, -42}, {"day"}, {"hop", -45, -42},
                                {"hop", -54, -33, switch = true}}}

origin {122, 2}
landing(4.5, {5.5, 1})
road {{0, 4.5, -7}, {1, 0.9, -15}, {4, 0.9, -23}}
lantern {
  at = {0, 0},
  heading = 0,
  title = "Wet Feet",
  hints = {
    "The river rose by night, just as the sea had. It covered the shadow's foot.",
    "From the end of the sand at low water, call the night and hurry.",
    "Near the top, leap past the stone on its left, and call the day in mid-air.",
  },
  solution = {{"day"}, {"go", 0, -6}, {"wait"}, {"go", 4, -23}, {"hop", 5, -38, switch = true}, {"go", 3, -67},
              {"hop", -5, -80, switch = true}, {"go", -27, -81}},
}
moonstele {{5, 16, -72}}
sunstele {{8, 16.5, -81}}

origin {92, -79}
landing(4.5, {1, 5.5})
road({{-4, 4.5, -5}, {-12, 4.5, -19}, {-28, 4.5, -25}, {-41, 4.5, -23}}, 2.5)
lantern {
  at = {0, 0},
  heading = 90,
  title = "The Far Side",
  hints = {
    "She wanted the green stone's shadow to fall toward this lantern.",
    "Then the night must be called from behind it, where there were only flowers.",
    "Go round by day to the last flower. Leap back, and call the night at once.\nReturn here, and climb.",
  },
  solution = {{"day"}, {"go", -4, -5}, {"go", -12, -19}, {"go", -28, -25}, {"go", -41, -23}, {"hop", -54, -16},
              {"hop", -55, 1}, {"hop", -47, -10, switch = true}, {"hop", -40, -23}, {"go", -28, -25},
              {"go", -12, -19}, {"go", -4, -5}, {"go", -4, 0}, {"hop", -10, 0}, {"go", -34, 0}, {"go", -34, 8}},
}
dial {{-34, 15, 0}}
blossom {{-54, 4.8, -16}}
blossom {{-57, 4.8, -1}}
moonstone {{-47, 4.8, -10}}

origin {58, -69}
landing(15, {5.5, 1})
road({{-4, 15, 4}, {-18, 15, 18}, {-36, 15, 18}}, 7.5)
road({{-36, 15, 18}, {-76, 15, 18}}, 4)
upland {{-48, 25, 8}, {-64, 25, 8}, radius = 3.5, cliff = 3, wobble = 0.4}
upland {{-48, 25, 28}, {-64, 25, 28}, radius = 3.5, cliff = 3, wobble = 0.4}
path {{0, 0, 0}, {-16, 0, 15}, {-30, 0, 18}, {-80, 0, 18}, radius = 1.4, wobble = 0.4}
lantern {
  at = {0, 0},
  heading = 135,
  title = "Skittles",
  story = "The door would open for a stone in the bowl, far below.",
  hints = {
    "A boulder keeps to a shadow as a marble keeps to a gutter.",
    "Line the green stone up with the bowl, and call the night.\nThen roll the boulder over the stone.",
  },
  solution = {{"day"}, {"go", -10, 8}, {"go", -15, 11.5}, {"night"}, {"roll", -24.6, 33.6}, {"go", -24, 21}, {"watch"},
              {"go", -36, 18}, {"go", -79, 18}},
}
road {{-20, 14.95, 21}, {-21.5, 14.95, 25.5}}
dial {{-22, 15, 27.5}}
rockery {
  boulders = {{-19, 20.5}},
  range = {{-10, 0, 10}, {-36, 0, 60}, radius = 30},
  mouth = {-35, 6.5, 58},
  radius = 8,
  seats = {{-36, 6, 60}},
}
door {{-56, 15, 11}, {-56, 15, 25}}

origin {-24, -51}
landing(15, {0, -5.5})
lantern {
  at = {0, 0},
  heading = 90,
  title = "The Loom",
  hints = {
    "The sun's shadows led down, and the moon's led up again.",
    "Down by day, north by night, and down by day. Change the hour in each leap.",
  },
  solution = {{"day"}, {"go", -34, 0}, {"hop", -47, 2, switch = true}, {"go", -48.5, -32},
              {"hop", -57, -44, switch = true}, {"go", -83, -45}},
}
pillar {{-10, 15, 0}}
moonstele {{-47, 20, -36}}
sunstele {{-40, 20, -45}}
moonstone {{-46, 19, -56}}
blossom {{-52, 20, -67}}
moonstone {{-64, 21, -70}}
shard {-64, 21, -70, solution = {{"go", -34, 0}, {"hop", -47, 2, switch = true}, {"go", -48.5, -32},
                                 {"hop", -57, -44, switch = true}, {"go", -44, -46}, {"hop", -46, -56, switch = true},
                                 {"hop", -52, -67, switch = true}, {"hop", -64, -70, switch = true}}}

origin {-110, -96}
landing(4.5, {-5, -3})
lantern {
  at = {0, 0},
  heading = 165,
  title = "River, Flower, Shadow",
  hints = {
    "The sunflower was low only by night, and the raft reached it only by night.",
    "Ride to the sunflower, and step on. Call the day, and its top is beside a shadow.",
  },
  solution = {{"day"}, {"go", -2, 5}, {"wait"}, {"hop", -6, 14}, {"night"}, {"wait"}, {"hop", -13, 61}, {"day"},
              {"wait"}, {"hop", -11, 73}, {"go", 13, 75}, {"hop", 15, 87}},
}
raft {{-6, 14}, {-13, 50}}
sunflower {{-13, 4.2, 61}, {-13, 15, 61}}
sunstele {{17, 26, 74}}

origin {-95, -7}
mesa(0, 24, 0, 6.5)
path {{0, 0, 0}, radius = 3.6, wobble = 0.8}
mesa(100, 4.4, 22, 8)
path {{100, 0, 22}, radius = 4.5}
lantern {
  at = {0, 0},
  heading = -80,
  title = "Two Dials",
  story = "Far below, at the heart of the canyon, the orange light was turning.",
  hints = {
    "One shadow would not reach so far. Could she aim a stone while standing on it?",
    "On a green stone, stand at the edge away from where she would go,\nand call the day and the night again.",
  },
  solution = {{"night"}, {"hop", 15, -3}, {"hop", 27, -10, switch = true}, {"hop", 38, -7},
              {"go", 35.6, -7.8, within = 0.3}, {"night"}, {"go", 55, -1}, {"hop", 67, 3, now = true}, {"day"},
              {"go", 64.8, 1.75, within = 0.3}, {"night"}, {"go", 84, 12.6},
              {"hop", 94.5, 18.5, now = true}, {"go", 100, 22}},
}
moonstone {{15, 22, -3}}
blossom {{27, 20, -10}}
dial {{38, 18, -7}}
dial {{67, 12, 3}}
portal {100, 22}
