-- Teaches one control at a time, each just before the cave asks for it. Then rivals, a few at a time.
level{title = "The Shallows", subtitle = "Where millions set out", music = "shallows", gold = 175, crowd = 320}
cave{
  floor = "shallows_floor.png", ceiling = "shallows_ceiling.png",
  extent = {768, 768}, floor_heights = {-100, 100}, ceiling_heights = {-100, 100},
}
flow{heartbeat = 1.5}

-- A lagoon: coral walls in turquoise water.
water{
  fog_below = {0.02, 0.22, 0.44}, fog_above = {0.1, 0.66, 0.72}, fog_onset = 0.14,
  ambient = {0.38, 0.46, 0.64}, lamp = {0.26, 0.25, 0.28}, light = {0.95, 0.82, 0.72},
  toward_light = {0.4, 0.85, -0.3},
}
tissue{
  floor = {0.95, 0.4, 0.52}, ceiling = {0.32, 0.38, 0.82}, vein = {0.52, 0.2, 0.62}, glow = {0.85, 0.44, 0.42},
  villi = 0.35, villus_length = 2,
}

start{at = {70, 682}}
passage{at = {680, 100}, radius = 10}

message{along = 0, text = "Wake up. Beat your tail: {stroke_left}, then {stroke_right}, in turn.", lesson = "stroke"}
message{along = 0.022, text = "A steady rhythm is fastest. When you tire, hold {swim}."}
message{along = 0.055, text = "Follow my light. Turn with {yaw_left} and {yaw_right}.", lesson = "yaw"}
message{along = 0.11, text = "Millions set out with you. You are not quite like them."}
message{along = 0.16, text = "The way dives. Tip your head with {pitch_up} and {pitch_down}.", lesson = "pitch"}
message{along = 0.225, text = "Those bright pools are acid. Stay above them."}
message{along = 0.305, text = "There is no up in here. Roll with {roll_left} and {roll_right}.", lesson = "roll"}
message{along = 0.365, text = "A sibling ahead no longer knows you. Fire with {fire}.", lesson = "fire"}
message{along = 0.425, text = "Golden glucose mends your membrane. Zinc refills your enzyme."}
message{along = 0.463, text = "Something glints in a side cave, to your left. It could change you."}
message{along = 0.6, text = "The roof is low here, and the pools are wide. Gently."}
message{along = 0.71, text = "I was made differently too. I thought that I was the only one."}
message{along = 0.85, text = "They wait among the pillars. Fight them, or outswim them."}
message{along = 0.955, text = "Into the light. It is only my echo: I am much further in."}

checkpoint{along = 0.22}
checkpoint{along = 0.46}
checkpoint{along = 0.69}
checkpoint{along = 0.84}

acid{at = {108, 384}, radius = 23}
acid{at = {166, 346}, radius = 24}
acid{at = {222, 368}, radius = 20}
acid{at = {662, 290}, radius = 22}
acid{at = {608, 266}, radius = 22}
acid{at = {553, 276}, radius = 21}

fighter{along = 0.405}
fighter{at = {664, 648}}
fighter{at = {700, 620}, height = 0.6}
fighter{along = 0.57}
fighter{along = 0.665, aside = 6}
fighter{along = 0.76}
fighter{at = {116, 84}}
fighter{at = {362, 108}, height = 0.6}
fighter{at = {420, 80}, height = 0.4}
fighter{at = {440, 112}}

glucose{along = 0.3}
glucose{along = 0.445}
zinc{along = 0.455}
glucose{along = 0.545}
glucose{at = {560, 390}}
zinc{at = {570, 386}}
glucose{along = 0.7}
glucose{at = {326, 312}}
zinc{along = 0.8}
glucose{along = 0.835}
glucose{along = 0.94}
mutation{at = {556, 548}, name = "spread_shot"}
