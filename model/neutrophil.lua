-- A hunting white cell, of radius 1: a knobbly membrane round a dark nucleus of several lobes, with false feet that
-- grope ahead of it.
local skin = gr.membrane{diffuse = {0.3, 0.1, 0.22}, specular = {0.6, 0.5, 0.6}, shininess = 30,
  rim = {1.5, 0.6, 1.05}, opacity = 0.35, wobble = 0.05}
local core = gr.membrane{diffuse = {0.1, 0.01, 0.12}, glow = {0.06, 0, 0.1}, rim = {0.9, 0.15, 0.7}}
local grain = gr.membrane{diffuse = {0.3, 0.2, 0.2}, glow = {1, 0.65, 0.7}}
local foot = gr.membrane{diffuse = {0.3, 0.08, 0.2}, glow = {0.22, 0.04, 0.13}, rim = {1.3, 0.55, 0.9}}

local root = gr.node('neutrophil')

local body = gr.blob('membrane', function(x, y, z)
  return 0.97 + 0.11 * math.sin(5.5 * x + 1) * math.sin(5.5 * y + 2) * math.sin(5.5 * z) + 0.05 * math.sin(3 * x
    + 4 * z)
end, {detail = 6})
body:set_material(skin); root:add_child(body)

local insides = gr.fused('insides')
root:add_child(insides)
for i = 1, 4 do
  local lobe = gr.blob('lobe', 0.24 + 0.04 * (i % 2), {detail = 2})
  lobe:rotate('y', 25); lobe:rotate('z', 72 * i); lobe:translate(0.38, 0, 0.14 * (i % 2)); lobe:scale(0.9, 1.15, 1)
  lobe:set_material(core); insides:add_child(lobe)
end
for i = 1, 12 do
  local granule = gr.blob('granule', 0.035 + 0.025 * math.random(), {detail = 1})
  granule:rotate('y', 137.5 * i); granule:rotate('x', 14 * i - 91); granule:translate(0, 0, 0.72)
  granule:set_material(grain); insides:add_child(granule)
end

for arm = 1, 5 do
  local socket = gr.node('socket')
  socket:rotate('z', 72 * arm); socket:rotate('x', 58); socket:translate(0, 0, -0.85); root:add_child(socket)
  local chain, parent = {}, socket
  for i = 1, 4 do
    chain[i] = i <= 3 and gr.joint(('foot%d_%d'):format(arm, i), {-50, 0, 50}, {-50, 0, 50}) or gr.node('tip')
    chain[i]:translate(0, 0, i == 1 and 0 or -0.3); parent:add_child(chain[i]); parent = chain[i]
  end
  local strand = gr.strand('foot', chain, {0.2, 0.1, 0.055, 0.015}, {detail = 5})
  strand:set_material(foot); socket:add_child(strand)
end
return root
