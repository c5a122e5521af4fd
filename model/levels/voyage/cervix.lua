-- A maze. It brings in mucus, then antibodies, and at the end the first hunter that they draw.
level{title = "The Cervix", subtitle = "A maze that lets few through", music = "cervix", gold = 178, crowd = 180}
cave{
  floor = "cervix_floor.png", ceiling = "cervix_ceiling.png",
  extent = {768, 768}, floor_heights = {-100, 100}, ceiling_heights = {-100, 100},
}
flow{heartbeat = 1.35}

-- Amethyst and ice.
water{
  fog_below = {0.1, 0.02, 0.24}, fog_above = {0.52, 0.16, 0.68}, fog_onset = 0.06,
  ambient = {0.3, 0.25, 0.44}, lamp = {0.28, 0.26, 0.3}, light = {0.56, 0.52, 0.66},
  toward_light = {-0.4, 0.85, 0.3},
}
tissue{
  floor = {0.58, 0.34, 0.86}, ceiling = {0.3, 0.22, 0.72}, vein = {0.2, 0.06, 0.44}, glow = {0.2, 0.6, 0.8},
  villi = 0.35, villus_length = 1.6,
}

start{at = {52, 718}}
passage{at = {716, 60}, radius = 9}

message{along = 0, text = "A thousand channels, and one way through. Keep my light ahead of you."}
message{along = 0.045, text = "Mucus will hold you back. Slip round it where you can."}
message{along = 0.12, text = "Most turnings end in a crypt. Not every crypt is empty."}
message{along = 0.215, text = "There is a gift at the end of the passage straight on, past the next chamber."}
message{along = 0.31, text = "Antibodies. If they latch on, roll hard with {roll_left} or {roll_right}."}
message{along = 0.44, text = "The body has tasted you now. It does not know what you are."}
message{along = 0.53, text = "Another blind way on the right, and another gift."}
message{along = 0.66, text = "So many have stopped to rest here. Do not rest."}
message{along = 0.83, text = "Something large is hunting by sight. Put a wall between you."}
message{along = 0.96, text = "You are through. One in a hundred gets this far."}

checkpoint{along = 0.2}
checkpoint{along = 0.41}
checkpoint{along = 0.62}
checkpoint{along = 0.82}

-- Plugs of mucus, each with a gap on one side.
local plugs = {0.07, 0.095, 0.15, 0.175, 0.27, 0.29, 0.39, 0.45, 0.47, 0.56, 0.6, 0.64, 0.73, 0.75, 0.8, 0.92}
for index, along in ipairs(plugs) do
  mucus{along = along, aside = index % 2 == 0 and 7 or -7, height = index % 3 == 0 and 0.62 or 0.42, radius = 10}
end
mucus{at = {138, 302}, radius = 13}
mucus{at = {712, 466}, radius = 13}

fighter{along = 0.135}
fighter{along = 0.245, count = 2}
antibody{along = 0.355, count = 4}
fighter{along = 0.425}
antibody{along = 0.495, count = 5}
fighter{along = 0.51, count = 2}
antibody{along = 0.585, count = 4}
fighter{along = 0.685, count = 2}
antibody{along = 0.7, count = 6}
fighter{along = 0.775, count = 2}
antibody{along = 0.86, count = 5}
neutrophil{along = 0.875, range = 80}

-- The crypts.
glucose{at = {466, 712}}
zinc{at = {56, 630}}
mutation{at = {56, 302}, name = "slick_coat"}
glucose{at = {302, 548}}
glucose{at = {712, 712}}
mutation{at = {712, 384}}
antibody{at = {706, 392}, count = 3}
zinc{at = {548, 302}}
glucose{at = {220, 138}}
glucose{at = {384, 60}}

glucose{along = 0.28}
zinc{along = 0.4}
glucose{along = 0.54}
glucose{along = 0.72}
zinc{along = 0.81}
glucose{along = 0.94}
