-- The ovum's cell, of radius 1: clear golden cytoplasm, full of grains. Her shell and her nucleus are apart from it,
-- so that the ending can move them.
local root = gr.node('ovum')
local cell = gr.blob('cytoplasm', 1, {detail = 8})
cell:set_material(gr.membrane{diffuse = {0.2, 0.12, 0.05}, specular = {0.4, 0.4, 0.3}, shininess = 40,
  glow = {0.5, 0.22, 0.06}, rim = {1.1, 0.85, 0.45}, opacity = 0.45, wobble = 0.012})
root:add_child(cell)

local grains = gr.fused('grains')
grains:set_material(gr.membrane{diffuse = {0.1, 0.1, 0.05}, glow = {1, 0.72, 0.35}})
root:add_child(grains)
local count = 110
for i = 1, count do
  local grain = gr.blob('grain', 0.007 + 0.02 * math.random() ^ 3, {detail = 1})
  grain:rotate('y', 137.5 * i); grain:rotate('x', math.deg(math.asin(2 * i / (count + 1) - 1)))
  grain:translate(0, 0, 0.93 - 0.45 * math.random() ^ 2); grains:add_child(grain)
end
return root
