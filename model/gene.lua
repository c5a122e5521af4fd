-- A mutation waiting to be found: one turn of a double helix.
local root = gr.fused('gene')
local strand = gr.membrane{diffuse = {0.3, 0.2, 0.4}, glow = {0.7, 0.42, 1}, rim = {0.5, 0.5, 0.5}}
local base = gr.membrane{diffuse = {0.3, 0.3, 0.3}, glow = {0.9, 0.85, 1}}
for step = -8, 8 do
  local level = gr.node('level')
  level:translate(0, 0.24 * step, 0); level:rotate('y', 24 * step); root:add_child(level)
  for side = -1, 1, 2 do
    local bead = gr.blob('bead', 0.2, {detail = 2})
    bead:translate(0.8 * side, 0, 0); bead:set_material(strand); level:add_child(bead)
  end
  if step % 2 == 0 then
    local rung = gr.lathe('rung', {{0.06, -0.7}, {0.06, 0.7}}, {detail = 4, rings = 1})
    rung:rotate('z', 90); rung:set_material(base); level:add_child(rung)
  end
end
return root
