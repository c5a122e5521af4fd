-- A collar of swollen sacs.
local root = gr.fused('burst_shot')
root:set_material(gr.membrane{diffuse = {0.2, 0.45, 0.3}, glow = {0.15, 0.55, 0.3}, rim = {0.6, 1, 0.6}, wobble = 0.02})
for i = 1, 6 do
  local sac = gr.blob('sac', 0.15, {detail = 2})
  sac:rotate('z', 60 * i); sac:translate(0, 0.33, 0.68); root:add_child(sac)
end
return root
