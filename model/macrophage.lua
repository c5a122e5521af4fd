-- The great eater, of radius 1: a ruffled amoeba with a ring of arms round its mouth, a kidney-shaped nucleus, and
-- the bubbles in which it digests its meals.
local skin = gr.membrane{diffuse = {0.16, 0.03, 0.05}, specular = {0.4, 0.3, 0.25}, shininess = 35,
  rim = {1.1, 0.38, 0.2}, opacity = 0.5, wobble = 0.03}
local core = gr.membrane{diffuse = {0.06, 0.01, 0.06}, rim = {0.9, 0.12, 0.4}}
local meal = gr.membrane{diffuse = {0.2, 0.05, 0.02}, glow = {0.35, 0.08, 0.02}, rim = {1.2, 0.55, 0.2}}
local flesh = gr.membrane{diffuse = {0.2, 0.03, 0.05}, specular = {0.5, 0.3, 0.3}, shininess = 30,
  glow = {0.06, 0.005, 0.01}, rim = {0.9, 0.28, 0.16}}
local throat = gr.membrane{diffuse = {0, 0, 0}, glow = {1.2, 0.12, 0.05}}

local root = gr.node('macrophage')

local body = gr.blob('membrane', function(x, y, z)
  local ruffles = 0.045 * math.sin(8 * x + 3 * math.sin(4 * y)) * math.sin(7 * y + 2 * math.sin(5 * z))
  local mouth = 0.3 * math.exp(-22 * (1 + z))
  return 0.98 + ruffles + 0.04 * math.sin(4 * z + 3 * x) - mouth
end, {detail = 9})
body:set_material(skin); root:add_child(body)

local insides = gr.fused('insides')
root:add_child(insides)
local nucleus = gr.blob('nucleus', function(x, y, _)
  return 0.4 + 0.14 * x * x - 0.16 * math.exp(-5 * (1 - y))
end)
nucleus:translate(0, 0.1, 0.2); nucleus:rotate('z', 150); nucleus:set_material(core); insides:add_child(nucleus)
for i = 1, 13 do
  local vacuole = gr.blob('vacuole', 0.05 + 0.07 * math.random(), {detail = 2})
  vacuole:rotate('y', 137.5 * i); vacuole:rotate('x', 12 * i - 84); vacuole:translate(0, 0, 0.72)
  vacuole:set_material(meal); insides:add_child(vacuole)
end
local gullet = gr.blob('gullet', 0.16, {detail = 2})
gullet:translate(0, 0, -0.68); gullet:scale(1, 1, 0.5); gullet:set_material(throat); insides:add_child(gullet)
for i = 1, 12 do
  local tooth = gr.lathe('tooth', {{0.06, 0}, {0.035, 0.12}, {0, 0.28}}, {detail = 4, rings = 1})
  tooth:rotate('z', 30 * i); tooth:translate(0, 0.36, -0.84); tooth:rotate('x', -135)
  tooth:set_material(meal); insides:add_child(tooth)
end

for arm = 1, 9 do
  local socket = gr.node('socket')
  socket:rotate('z', 40 * arm); socket:rotate('x', 72 + 22 * (arm % 3)); socket:translate(0, 0, -0.93)
  root:add_child(socket)
  local chain, parent = {}, socket
  for i = 1, 6 do
    chain[i] = i <= 5 and gr.joint(('arm%d_%d'):format(arm, i), {-50, 0, 50}, {-50, 0, 50}) or gr.node('tip')
    chain[i]:translate(0, 0, i == 1 and 0 or -0.26); parent:add_child(chain[i]); parent = chain[i]
  end
  local strand = gr.strand('arm', chain, {0.15, 0.085, 0.055, 0.033, 0.008}, {detail = 7})
  strand:set_material(flesh); socket:add_child(strand)
end
return root
