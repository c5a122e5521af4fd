-- A gob of mucus, of radius 1: a clear skin, strung across with threads.
local root = gr.node('mucus')
local gob = gr.blob('gob', function(x, y, z)
  return 1 + 0.06 * math.sin(4 * x + 1) * math.sin(5 * y) + 0.04 * math.sin(6 * z + 2 * x)
end, {detail = 5})
gob:set_material(gr.membrane{diffuse = {0.35, 0.5, 0.42}, specular = {0.8, 0.9, 0.8}, shininess = 50,
  rim = {0.45, 0.7, 0.55}, opacity = 0.12, wobble = 0.03})
root:add_child(gob)

local threads = gr.fused('threads')
threads:set_material(gr.membrane{diffuse = {0.4, 0.5, 0.45}, glow = {0.2, 0.3, 0.25}, opacity = 0.45, wobble = 0.03})
root:add_child(threads)
for i = 1, 12 do
  local offset = 0.2 + 0.05 * i
  local half = math.sqrt(1 - offset * offset)
  local thread = gr.lathe('thread', {{0.02, -half}, {0.005, -half / 2}, {0.003, 0}, {0.005, half / 2}, {0.02, half}},
    {detail = 3, rings = 1})
  thread:rotate('y', 137.5 * i); thread:rotate('x', 70 * math.random() - 35); thread:translate(offset, 0, 0)
  threads:add_child(thread)
end
return root
