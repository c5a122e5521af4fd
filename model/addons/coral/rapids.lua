level{title = "The Rapids", subtitle = "Home again, against the flow", music = "oviduct"}
cave{sketch = "reef_sketch.lua"}
flow{current = 5}
start{at = {555, 235}}
passage{at = {60, 210}}
for i = 1, 3 do
  racer{along = 0.02, aside = 6 * i - 12, pace = 0.8 + 0.05 * i}
  ornament{model = "medusa.lua", along = i / 4, scale = 2, solid = true}
end
