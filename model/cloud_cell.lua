-- One of the many cells that nurse the ovum, of radius 1. It is drawn out toward her, along +Z.
local root = gr.node('cloud_cell')
local skin = gr.blob('membrane', function(x, y, z) return 0.93 + 0.07 * math.sin(3 * x + 2 * y) + 0.12 * z * z end,
  {detail = 3})
skin:set_material(gr.membrane{diffuse = {0.25, 0.15, 0.1}, rim = {1, 0.68, 0.42}, opacity = 0.14, wobble = 0.05})
root:add_child(skin)
local nucleus = gr.blob('nucleus', 0.24, {detail = 1})
nucleus:translate(0.1, 0, -0.15)
nucleus:set_material(gr.membrane{diffuse = {0.2, 0.1, 0.05}, glow = {0.9, 0.55, 0.28}})
root:add_child(nucleus)
return root
