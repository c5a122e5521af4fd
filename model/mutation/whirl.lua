-- Three vanes, which the game spins round the midpiece.
local root = gr.fused('whirl')
root:set_material(gr.membrane{diffuse = {0.2, 0.35, 0.5}, glow = {0.15, 0.35, 0.55}, rim = {0.6, 1, 1.2},
  opacity = 0.6})
for i = 1, 3 do
  local vane = gr.lathe('vane', {{0, 0.1}, {0.17, 0.55}, {0, 0.95}}, {detail = 6})
  vane:rotate('z', 120 * i); vane:translate(0, 0, 1.1); vane:rotate('x', 25); vane:rotate('y', 35)
  vane:scale(1, 1, 0.25)
  root:add_child(vane)
end
return root
