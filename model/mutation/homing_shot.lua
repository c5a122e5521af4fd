-- Two feelers, to smell with.
local root = gr.fused('homing_shot')
root:set_material(gr.membrane{diffuse = {0.2, 0.4, 0.35}, glow = {0.35, 0.85, 0.65}, wobble = 0.02})
for side = -1, 1, 2 do
  local feeler = gr.lathe('feeler', {{0.05, 0}, {0.025, 0.55}, {0.025, 0.75}, {0.1, 0.87}, {0, 0.98}}, {detail = 5})
  feeler:translate(0.18 * side, 0.25, -0.3); feeler:rotate('z', -42 * side); feeler:rotate('x', -35)
  root:add_child(feeler)
end
return root
