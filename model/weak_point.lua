-- A swollen blister on the macrophage, of radius 1.
local root = gr.node('weak_point')
local blister = gr.blob('blister', function(x, y, _) return 1 + 0.06 * math.sin(6 * x) * math.sin(6 * y) end,
  {detail = 3})
blister:set_material(gr.membrane{diffuse = {0.5, 0.35, 0.1}, glow = {0.5, 0.3, 0.05}, rim = {1.3, 1.1, 0.5},
  opacity = 0.55, wobble = 0.05})
root:add_child(blister)
local heart = gr.blob('heart', 0.55, {detail = 2})
heart:set_material(gr.membrane{diffuse = {0.2, 0.2, 0.1}, glow = {1.5, 1.3, 0.7}})
root:add_child(heart)
return root
