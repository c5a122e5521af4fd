-- Spots of pigment, like a squid's.
local root = gr.fused('camouflage')
root:set_material(gr.membrane{diffuse = {0.25, 0.08, 0.3}, glow = {0.18, 0.04, 0.3}, rim = {0.6, 0.3, 0.9}})
root:scale(0.56, 0.43, 0.66)
for i = 1, 16 do
  local spot = gr.blob('spot', 0.13 + 0.04 * (i % 3), {detail = 1})
  spot:rotate('y', 137.5 * i); spot:rotate('x', 7 * i - 88); spot:translate(0, 0, 1); spot:scale(1, 1, 0.3)
  root:add_child(spot)
end
return root
