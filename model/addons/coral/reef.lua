level{title = "The Reef", subtitle = "Two ways through", music = "uterus"}
cave{sketch = "reef_sketch.lua"}
water{fog_below = {0.01, 0.05, 0.14}, fog_above = {0.08, 0.38, 0.45}, ambient = {0.4, 0.5, 0.6}}
tissue{floor = {0.9, 0.45, 0.4}, ceiling = {0.2, 0.4, 0.6}, glow = {0.3, 1, 0.8}, villi = 0.6, villus_length = 4}
start{at = {60, 210}}
passage{at = {555, 235}}

message{along = 0, text = "Straight on is short. To the right, something glows."}
ornament{model = "medusa.lua", along = 0.09, count = 12}
neutrophil{model = "medusa.lua", along = 0.5, count = 2, range = 60}
glucose{along = 0.7}

-- The southern branch.
ornament{model = "medusa.lua", at = {290, 325}, count = 20, scale = 1.5}
checkpoint{at = {225, 303}, radius = 30}
message{at = {270, 315}, radius = 35, text = "They have kept something for you."}
mutation{at = {345, 335}}
