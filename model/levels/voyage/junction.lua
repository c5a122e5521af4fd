-- Valve after valve, with one fight in each bulb, and then the macrophage.
level{title = "The Junction", subtitle = "The gate and its keeper", music = "junction", gold = 165, crowd = 45}
cave{
  floor = "junction_floor.png", ceiling = "junction_ceiling.png",
  extent = {691.2, 691.2}, floor_heights = {-100, 100}, ceiling_heights = {-100, 100},
}
flow{heartbeat = 0.9, surge = 4}

-- Dark jade, lit from within by embers.
water{
  fog_below = {0, 0.08, 0.14}, fog_above = {0.1, 0.46, 0.34}, fog_onset = 0.2,
  ambient = {0.34, 0.48, 0.54}, lamp = {0.34, 0.38, 0.36}, light = {0.66, 0.82, 0.66},
  toward_light = {-0.3, 0.85, -0.4},
}
tissue{
  floor = {0.14, 0.58, 0.44}, ceiling = {0.06, 0.38, 0.46}, vein = {0.03, 0.16, 0.26}, glow = {0.8, 0.44, 0.08},
  villi = 0.15, villus_length = 1.2,
}

start{at = {62, 80}}
passage{at = {566, 455}, radius = 9}

message{along = 0, text = "The way narrows. Each valve is tighter than the last: aim for its middle."}
message{along = 0.2, text = "There is nowhere to hide in these chambers. Strike first."}
message{along = 0.4, text = "Do you hear how fast the heart is? It is afraid of us."}
message{along = 0.635, text = "Take the side passage in the next chamber. You will want what it holds."}
message{along = 0.76, text = "Something old keeps the gate. It has swallowed all who came before you."}
message{along = 0.875, text = "The macrophage. Its skin is too thick: aim for the spots that glow."}

checkpoint{along = 0.3}
checkpoint{along = 0.58}
checkpoint{along = 0.865}

fighter{at = {322, 96}, count = 2}
antibody{at = {460, 84}, count = 6}
neutrophil{at = {580, 92}}
fighter{at = {486, 236}, count = 2}
antibody{at = {360, 240}, count = 6}
neutrophil{at = {232, 216}}
fighter{at = {80, 256}, count = 2}
neutrophil{at = {80, 372}}
antibody{at = {130, 500}, count = 5}
fighter{at = {150, 616}, count = 2}
macrophage{at = {486, 496}}

glucose{at = {612, 220}}
glucose{at = {612, 334}}
zinc{at = {616, 324}}
zinc{along = 0.47}
glucose{along = 0.55}
glucose{at = {206, 384}}
mutation{at = {326, 358}, name = "shield"}
glucose{along = 0.84}
zinc{along = 0.855}
glucose{along = 0.87}

-- Round the arena's edge.
glucose{at = {440, 452}}
zinc{at = {490, 562}}
glucose{at = {468, 570}}
zinc{at = {424, 462}}
