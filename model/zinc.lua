-- A cluster of green crystals.
local root = gr.fused('zinc')
root:set_material(gr.membrane{diffuse = {0.15, 0.45, 0.3}, specular = {1, 1, 1}, shininess = 30,
  glow = {0.12, 0.6, 0.38}, rim = {0.6, 1, 0.8}})
for i, length in ipairs{1.35, 0.95, 0.85, 0.9} do
  local crystal = gr.lathe('crystal', {{0, -length}, {0.28 * length, 0}, {0, length}}, {detail = 4, rings = 1})
  crystal:rotate('y', 120 * i); crystal:rotate('x', i == 1 and 0 or 62); root:add_child(crystal)
end
return root
