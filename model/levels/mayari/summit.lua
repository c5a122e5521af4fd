-- The last valley: creatures that sleep by day, and carry her by night. doc/mayari-levels.md explains the format.
-- Each stretch has its own origin, at its lantern, and runs along x. Those with shadows run east.

title "The Sea of Clouds"
look "snow"
sea {flood = 4, seconds = 6}
ending {
  "There was no valley behind this door. There was only up.",
  "The whales woke, and the swan, and the fish that snored.\nThey came as far as the air did.",
  "The moon had kept her place for her, all this while.",
  "And far below, a child who had been dreaming turned over, and slept on.",
}

-- The peak under a lantern.
local function landing(height)
  island {{0, height, 0}, radius = 7.5, cliff = 3, wobble = 0.6}
  path {{-7, 0, 0}, {-2, 0, 0.6}, {2, 0, -0.6}, {7, 0, 0}, radius = 1.4, wobble = 0.4}
  tree {"fir", {3, -5.8}, size = 0.7}
end

local function horn(x, height, z, radius)
  crag {{x, height, z}, radius = radius or 2.5, wobble = 1.5}
end

local function ridge(points, radius)
  points.radius, points.cliff, points.wobble, points.roll = radius, 4, 2, 1.2
  upland(points)
end

-- Points on a circle, from one bearing to another and from one height to another. Bearings run from x toward z.
local function arc(x, z, radius, from, to)
  local points = {}
  local steps = math.ceil(math.abs(to[1] - from[1]) / 30)
  for step = 0, steps do
    local bearing = math.rad((from[1] + (to[1] - from[1]) * step / steps) % 360)
    points[#points + 1] = {x + radius * math.cos(bearing), from[2] + (to[2] - from[2]) * step / steps,
                           z + radius * math.sin(bearing)}
  end
  return points
end

ridge({{-116, 17, 54}, {-78, 22, 52}}, 7)
ridge({{66, 20, 50}, {76, 16, 52}}, 7)
ridge({{-6, 24, -38}, {22, 19, -36}}, 6)
horn(-90, 30, 132, 3)
horn(40, 34, 136, 3)
horn(-24, 28, -132, 3)

origin {-120, 96}
island {{-3, 7, 0}, radius = 11, cliff = 3}
path {{-10, 0, 0}, {7, 0, 0}, radius = 1.5, wobble = 0.4}
tree {"fir", {0, -8}}
tree {"fir", {-6, 8}, size = 0.9}
horn(36, 13, 10, 1.5)
lantern {
  at = {-5, 0},
  heading = -90,
  title = "The Sleeper",
  story = "Above the weather, the clouds lay as flat as a sea.\nSomething very large was snoring.",
  hints = {"It wore a saddle. When might it wake?", "Float onto the whale, and call the night."},
  solution = {{"day"}, {"go", 5, 0}, {"hop", 18, 1}, {"night"}, {"await", 66, 0}, {"hop", 76, 0}},
}
whale {{18, 8.2, 1}, {20, 8.5, -10}, {32, 9, -18}, {52, 12, -6}, {57, 8, 8}, {66, 7.5, 0}}

origin {-40, 96}
landing(7)
lantern {
  at = {0, 0},
  heading = -90,
  title = "Let Sleeping Whales Lie",
  hints = {
    "One stepping stone was missing, and the flowers would not wait through the night.",
    "A whale sleeps wherever the morning finds it.",
    "Call the night, and call the day as the whale comes between the flowers.",
  },
  solution = {{"night"}, {"go", 5, 0}, {"await", 41, 0}, {"day"}, {"hop", 16, 2}, {"hop", 28, 0}, {"hop", 41, 0},
              {"hop", 54, 0}, {"hop", 66, -2}, {"hop", 77, 0}},
}
blossom {{16, 7, 2}}
blossom {{28, 7.5, 0}}
whale {{41, 7.5, 26}, {41, 7.5, -26}}
blossom {{54, 8, 0}}
blossom {{66, 7, -2}}
puffer {{41, 7.5, -39}}
moonstone {{28, 14, -50}}
shard {28, 14, -50, solution = {{"night"}, {"go", 5, 0}, {"await", 41, 0}, {"day"}, {"hop", 16, 2}, {"hop", 28, 0},
                                {"hop", 41, 0}, {"night"}, {"await", 41, -26}, {"day"}, {"hop", 41, -39},
                                {"bounce", 28, -50, switch = true}}}

origin {40, 96}
landing(5.5)
ridge({{30, 11, -16}, {32, 10, 3}}, 2)
ridge({{54, 12, 18}, {52, 11, -3}}, 2)
lantern {
  at = {0, 0},
  heading = -90,
  title = "The Swan",
  story = "A swan has no road of her own. Awake, she goes where she is steered,\n"
    .. "as far as the buoys. {float} gets off.",
  hints = {"The swan was asleep, and would be until dark.", "Float onto her, call the night, and walk as usual."},
  solution = {{"day"}, {"go", 5, 0}, {"wait"}, {"hop", 18, 0}, {"night"}, {"go", 22, 12}, {"go", 34, 14},
              {"go", 42, 4}, {"go", 43, -10}, {"go", 54, -14}, {"go", 63, -8}, {"go", 66, 0}, {"wait"}, {"hop", 76, 0}},
}
swan {{18, 0}, range = {{22, 0, 0}, {58, 0, 0}, radius = 18}}
-- The swan comes near only at the flood, and these are dry only at the ebb.
rock {{20, 1.3, -29}}
rock {{13, 1.3, -39}}
moonstone {{4, 2, -48}}
shard {4, 2, -48, solution = {{"go", 5, 0}, {"hop", 18, 0}, {"night"}, {"go", 20, -17}, {"day"}, {"wait"},
                              {"hop", 20, -29}, {"hop", 13, -39}, {"hop", 4, -48, switch = true}}}

origin {120, 96, turn = 90}
landing(5.5)
horn(50, 20, 2, 2)
lantern {
  at = {0, 0},
  heading = -90,
  title = "Changing Horses",
  hints = {
    "The swan could not fly, and the whale never came to shore.",
    "In one place, the whale's stars dipped almost to the clouds.",
    "Steer the swan to the lowest of the stars, and leap when the whale comes by.",
  },
  solution = {{"day"}, {"go", 5, 0}, {"wait"}, {"hop", 18, 0}, {"night"}, {"go", 28, -6}, {"go", 30, -12},
              {"await", 34, -19}, {"hop", 37, -20}, {"await", 77, 0}, {"hop", 88, 0}},
}
swan {{18, 0}, range = {{22, 0, 0}, {30, 0, 0}, radius = 17}}
whale {{77, 14.5, 0}, {70, 13, -18}, {52, 8, -26}, {36, 5.6, -21}, {34, 5.6, -19}, speed = 7}

origin {120, 4, turn = 180}
landing(14)
island {{42, 4.4, -8}, {42, 4.4, -6}, radius = 1, cliff = 2, wobble = 0}
island {{42, 4.4, 6}, {42, 4.4, 8}, radius = 1, cliff = 2, wobble = 0}
lantern {
  at = {0, 0},
  heading = -90,
  title = "The Low Gate",
  hints = {
    "The whale could pass under the bramble. She could not.",
    "It would wait for her as long as the day lasted, and by day there were flowers.",
    "Call the day before the bramble, and go round to the rock.\nThen call the night, and board again.",
  },
  solution = {{"day"}, {"hop", 14, 0}, {"night"}, {"await", 33, 0}, {"day"}, {"hop", 35, -12}, {"hop", 46, -17},
              {"hop", 55, -9}, {"night"}, {"await", 50, 0}, {"hop", 51, 0}, {"await", 72, 0}, {"hop", 82, 0}},
}
whale {{14, 13.5, 0}, {22, 9, 0}, {30, 5.4, 0}, {54, 5.4, 0}, {72, 6, 0}, speed = 5}
bramble {{42, 5, -9}, {42, 5, 9}}
blossom {{35, 6, -12}}
blossom {{46, 6.5, -17}}
rock {{55, 6.5, -9}}

origin {34, 4, turn = 180}
landing(6)
lantern {
  at = {0, 0},
  heading = -90,
  title = "The Fish That Snored",
  hints = {
    "Asleep, it had blown itself up as tight as a drum.",
    "By day, land on a puffer. Hold {float} to float on from the top of the bounce.",
  },
  solution = {{"day"}, {"hop", 16, 0}, {"bounce", 33, 6}, {"bounce", 50, -3}, {"bounce", 69, 0}},
}
puffer {{16, 6, 0}}
puffer {{33, 11, 6}}
puffer {{50, 16, -3}}
blossom {{50, 22, 14}}
moonstone {{42, 23, 24}}
puffer {{28, 19, 30}}
moonstone {{18, 25.5, 40}}
shard {18, 25.5, 40, solution = {{"hop", 16, 0}, {"bounce", 33, 6}, {"bounce", 50, -3}, {"bounce", 50, 14},
                                 {"hop", 42, 24, switch = true}, {"hop", 28, 30, switch = true},
                                 {"bounce", 18, 40, switch = true}}}

origin {-38, 4, turn = 180}
landing(21)
lantern {
  at = {0, 0},
  heading = -90,
  title = "A Rude Awakening",
  hints = {
    "Awake, a puffer was as flat as a plate, and would carry her anywhere on its road.",
    "It would throw her the moment that it fell asleep.",
    "Ride it by night until the stone is overhead. Call the day,\nand at the top of the bounce, the night.",
  },
  solution = {{"day"}, {"go", 5, 0}, {"hop", 14, 0, switch = true}, {"await", 50, -4}, {"day"},
              {"bounce", 60, 0, switch = {6}}, {"hop", 78, 0}},
}
puffer {{14, 20.5, 0}, {26, 18, -20}, {46, 14, -18}, {50, 14, -4}, {50, 14, 8}, {40, 10, 26}, speed = 6.5}
moonstone {{62, 20.5, 0}}

origin {-120, 4, turn = 90}
landing(21)
horn(30, 24, 4, 1)
lantern {
  at = {0, 0},
  heading = -90,
  title = "The Round Dance",
  hints = {
    "The two whales went round and round, and now and then they nearly touched.",
    "Nothing hurries by day. Stop them where they are closest, and cross.",
  },
  solution = {{"day"}, {"hop", 14, 4}, {"night"}, {"await", 45.6, 4}, {"day"}, {"hop", 55, 4}, {"night"},
              {"await", 78.6, 4}, {"hop", 90, 0}},
}
do
  local first = arc(30, 4, 16, {180, 20}, {540, 20})
  local second = arc(67, 4, 12, {0, 17}, {-360, 17})
  first.speed, second.speed = 6, 4.5
  whale(first)
  whale(second)
end

origin {-120, -90}
landing(16)
island {{44, 17.45, -9}, {52, 17.45, -12}, radius = 6, cliff = 3, wobble = 0.4}
lantern {
  at = {0, 0},
  heading = -90,
  title = "By Her Own Light",
  hints = {
    "The green stone's shadow fell away from her, wherever she called the night.",
    "The swan would stay where she was left, and the shadow too.",
    "Ride close to the stone's east side. Call the day and the night again.\nThen ride to the shadow's foot.",
  },
  solution = {{"day"}, {"go", 5, 0}, {"wait"}, {"hop", 15, 6}, {"night"}, {"go", 34, 12}, {"go", 52, 9},
              {"go", 54.5, 0.5, within = 0.4}, {"day"}, {"night"}, {"go", 51, 8}, {"go", 30, 9}, {"go", 14, 4},
              {"wait"}, {"hop", 11, -6}, {"go", 44, -1}, {"go", 47, -10}},
}
swan {{15, 6}, range = {{20, 0, 5}, {44, 0, 5}, radius = 12}}
dial {{44, 17.5, -1}}

origin {-68, -102}
path {{-8, 0, 2}, {5, 0, 0}, radius = 1.4, wobble = 0.4}
lantern {
  at = {0, 0},
  heading = -90,
  title = "A Place to Land",
  hints = {
    "The sun's shadow ended over nothing at all. By night, something passed that way.",
    "First leave the puffer asleep below the stone, and only then climb.",
    "Bounce from it to the moon's shadow, and call the night in mid-air.",
  },
  solution = {{"night"}, {"go", 3, 1}, {"await", 62, 14}, {"day"}, {"hop", 14, 4}, {"go", 43, 6}, {"hop", 62, 14},
              {"bounce", 82, 20, switch = true}, {"go", 83, -6}, {"hop", 95, -4}},
}
sunstele {{48, 26, 4}}
puffer {{62, 14, 44}, {62, 14, -14}}
moonstele {{82, 28, -10}}

origin {30, -104}
landing(27)
crag {{52, 52, 16}, radius = 5, wobble = 1}
island {{52, 56, 16}, radius = 6.5, cliff = 2.5, wobble = 0.3}
path {{52, 0, 16}, radius = 4.5}
lantern {
  at = {0, 0},
  heading = -100,
  title = "The Last Mile",
  story = "It was the highest place in the world, and the door was on top of it.",
  hints = {
    "Everyone had come to see her off.",
    "Ride round the peak, and cross by the flower to the second whale.\n"
      .. "The puffer at the end throws her the rest of the way.",
  },
  solution = {{"day"}, {"hop", 14, 2}, {"night"}, {"await", 74.5, 3}, {"hop", 80, 15, switch = true},
              {"hop", 73, 28}, {"night"}, {"await", 32, 16}, {"day"}, {"hop", 37, 4}, {"bounce", 50, 14},
              {"go", 52, 16}},
}
whale {{14, 27, 2}, {30, 29, -12}, {52, 33, -14}, {68, 36, -7}, {74.5, 37, 3}, speed = 7}
blossom {{80, 38, 15}}
whale {{32, 50, 16}, {32, 49, 30}, {44, 45, 42}, {62, 41, 42}, {73, 38.5, 28}, speed = 6.6}
puffer {{37, 50.5, 4}}
portal {52, 16}
