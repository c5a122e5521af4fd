-- Whiskers that sweep food in.
local root = gr.fused('scavenger')
root:set_material(gr.membrane{diffuse = {0.4, 0.35, 0.2}, glow = {0.8, 0.7, 0.38}, wobble = 0.03})
for side = -1, 1, 2 do
  for i = 1, 4 do
    local whisker = gr.lathe('whisker', {{0.04, 0}, {0.025, 0.45}, {0, 0.95 - 0.08 * i}}, {detail = 4})
    whisker:translate(0.45 * side, -0.12, 0.08 * i); whisker:rotate('y', (108 - 18 * i) * side)
    whisker:rotate('x', 105); root:add_child(whisker)
  end
end
return root
