-- A glass bell that trails five arms. It faces -Z.
local glass = gr.membrane{diffuse = {0.3, 0.2, 0.5}, rim = {1.3, 0.7, 1.2}, opacity = 0.45, wobble = 0.06}
local light = gr.membrane{diffuse = {0.5, 0.3, 0.2}, glow = {1, 0.6, 0.35}}
local root = gr.node('medusa')

local bell = gr.lathe('bell', {{0, 0.1}, {1, -0.2}, {0.9, 0.4}, {0, 0.9}})
bell:rotate('x', -90); bell:set_material(glass); root:add_child(bell)
local heart = gr.blob('heart', 0.3, {detail = 2})
heart:translate(0, 0, -0.3); heart:set_material(light); root:add_child(heart)

for arm = 1, 5 do
  local socket = gr.node('socket')
  socket:rotate('z', 72 * arm); socket:translate(0.6, 0, -0.4); root:add_child(socket)
  local chain = {}
  for i = 1, 6 do
    chain[i] = i < 6 and gr.joint('arm' .. arm .. '_' .. i, {-60, 0, 60}, {-60, 0, 60}) or gr.node('tip')
    chain[i]:translate(0, 0, 0.55); (chain[i - 1] or socket):add_child(chain[i])
  end
  local strand = gr.strand('arm', chain, {0.09, 0.05, 0.01}, {detail = 4})
  strand:set_material(light); socket:add_child(strand)
end
return root
