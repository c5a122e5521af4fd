-- Half of the grains in the ovum, within a radius of 1. Each of the first two cells takes one set.
local grains = gr.fused('grains')
grains:set_material(gr.membrane{diffuse = {0.1, 0.1, 0.05}, glow = {1.5, 1.05, 0.45}})
local count = 90
for i = 1, count do
  local grain = gr.blob('grain', 0.007 + 0.016 * math.random() ^ 3, {detail = 1})
  grain:rotate('y', 137.5 * i); grain:rotate('x', math.deg(math.asin(2 * i / (count + 1) - 1)))
  grain:translate(0, 0, 0.93 - 0.45 * math.random() ^ 2); grains:add_child(grain)
end
return grains
