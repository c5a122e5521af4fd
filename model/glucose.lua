-- A pool of sugar: glucose's ring of six, in a drop.
local root = gr.node('glucose')

local ring = gr.fused('ring')
ring:set_material(gr.membrane{diffuse = {0.3, 0.3, 0.2}, glow = {0.7, 0.58, 0.28}, rim = {0.4, 0.4, 0.4}})
root:add_child(ring)
for i = 1, 6 do
  local atom = gr.blob('atom', 0.2, {detail = 2})
  atom:rotate('z', 60 * i); atom:translate(0, 0.72, 0); ring:add_child(atom)
  local bond = gr.lathe('bond', {{0.07, 0}, {0.07, 0.72}}, {detail = 4, rings = 1})
  bond:rotate('z', 60 * i); bond:translate(0, 0.72, 0); bond:rotate('z', 120); ring:add_child(bond)
end

local drop = gr.blob('drop', 1.25, {detail = 6})
drop:set_material(gr.membrane{diffuse = {0.3, 0.25, 0.1}, rim = {0.6, 0.52, 0.3}, opacity = 0.1, wobble = 0.07})
root:add_child(drop)
return root
