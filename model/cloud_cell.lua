-- One of the many cells that nurse the ovum, of radius 1. It is drawn out toward her, along +Z.
local root = gr.node('cloud_cell')
local skin = gr.blob('membrane', function(x, y, z) return 0.93 + 0.07 * math.sin(3 * x + 2 * y) + 0.12 * z * z end,
  {detail = 7})
skin:set_material(gr.membrane{diffuse = {0.1, 0.05, 0.03}, rim = {0.5, 0.3, 0.18}, opacity = 0.25, wobble = 0.05})
root:add_child(skin)
local nucleus = gr.blob('nucleus', 0.22, {detail = 4})
nucleus:translate(0.1, 0, -0.15)
nucleus:set_material(gr.membrane{diffuse = {0.1, 0.05, 0.02}, glow = {0.3, 0.15, 0.06}, rim = {0.6, 0.4, 0.2},
  opacity = 0.3})
root:add_child(nucleus)
return root
