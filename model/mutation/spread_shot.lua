-- A nozzle on each cheek.
local root = gr.fused('spread_shot')
root:set_material(gr.membrane{diffuse = {0.2, 0.45, 0.35}, glow = {0.15, 0.55, 0.4}, rim = {0.5, 1, 0.8}})
for side = -1, 1, 2 do
  local nozzle = gr.lathe('nozzle', {{0, 0}, {0.15, 0.25}, {0.08, 0.6}, {0.14, 0.8}}, {detail = 6})
  nozzle:translate(0.42 * side, 0, 0); nozzle:rotate('y', -35 * side); nozzle:rotate('x', -90); root:add_child(nozzle)
end
return root
