-- A swollen blister on the macrophage, of radius 1.
local root = gr.node('weak_point')
local blister = gr.blob('blister', function(x, y, _) return 1 + 0.06 * math.sin(6 * x) * math.sin(6 * y) end,
  {detail = 3})
blister:set_material(gr.membrane{diffuse = {0.25, 0.15, 0.03}, glow = {0.15, 0.1, 0}, rim = {0.7, 0.62, 0.2},
  opacity = 0.7, wobble = 0.05})
root:add_child(blister)
local heart = gr.blob('heart', 0.48, {detail = 2})
heart:set_material(gr.membrane{diffuse = {0.2, 0.2, 0.1}, glow = {2.4, 2.1, 0.8}})
root:add_child(heart)
return root
