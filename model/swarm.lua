-- The heart of a swarm, of radius 1: three layers of woven thread round a glowing, lobed nucleus.
local silk = gr.membrane{diffuse = {0.2, 0.18, 0.3}, glow = {0.55, 0.45, 0.9}, rim = {0.7, 0.6, 0.8}}
local cord = gr.membrane{diffuse = {0.12, 0.05, 0.25}, glow = {0.07, 0.02, 0.16}, rim = {0.8, 0.4, 1.4}}
local lobe = gr.membrane{diffuse = {0.25, 0.04, 0.15}, glow = {1.3, 0.3, 0.7}, rim = {1.6, 2.2, 1.6}, wobble = 0.02}
local haze = gr.membrane{diffuse = {0.08, 0.02, 0.14}, glow = {0.1, 0.02, 0.12}, rim = {0.45, 0.2, 0.8}, opacity = 0.08}

-- Hangs a node on a parent, in a material if one is given, and returns the node.
local function add(parent, node, material)
  if material then node:set_material(material) end
  parent:add_child(node)
  return node
end

-- A chain for a strand that does not bend: nodes at the points curve(t), for t from 0 to 1.
local function trace(parent, links, curve)
  local chain = {}
  for i = 0, links do
    chain[i + 1] = add(parent, gr.node('mark'))
    chain[i + 1]:translate(table.unpack(curve(i / links)))
  end
  return chain
end

-- A chain of joints NAME1, NAME2... that runs along +Z, and a last node to mark its tip.
local function limb(parent, name, links, length)
  local chain = {}
  for i = 1, links + 1 do
    chain[i] = i <= links and gr.joint(name .. i, {-60, 0, 60}, {-60, 0, 60}) or gr.node('tip')
    chain[i]:translate(0, 0, i == 1 and 0 or length / links)
    add(chain[i - 1] or parent, chain[i])
  end
  return chain
end

local root = gr.node('swarm')
add(root, gr.blob('haze', 0.93, {detail = 6}), haze)

local nucleus = add(add(root, gr.joint('nucleus', {-45, 0, 45}, {-45, 0, 45})), gr.fused('lobes'), lobe)
for i = 1, 5 do
  local part = add(nucleus, gr.blob('lobe', 0.25 + 0.04 * (i % 2), {detail = 2}))
  part:rotate('y', 137.5 * i); part:rotate('x', 32 * i - 96); part:translate(0, 0, 0.3)
end

-- Each layer is one thread, wound like a ball of wool: a great circle whose plane turns as it goes.
for i, turns in ipairs{4, 4, 3} do
  local socket = add(root, gr.node('socket'))
  socket:rotate('z', 65 * i); socket:rotate('x', 55 * i)
  local layer = add(socket, gr.joint('layer' .. i, {-45, 0, 45}, {-45, 0, 45}))
  local chain = trace(layer, turns * 11, function(t)
    local round, drift, radius = 2 * math.pi * turns * t, 2 * math.pi * t, 1.04 - 0.04 * i
    local x, y, z = radius * math.cos(round), radius * math.sin(round) * 0.4, radius * math.sin(round) * 0.917
    return {x * math.cos(drift) - y * math.sin(drift), x * math.sin(drift) + y * math.cos(drift), z}
  end)
  add(layer, gr.strand('weave', chain, i == 3 and 0.05 or 0.022, {detail = i == 3 and 4 or 3}), i == 3 and cord or silk)
end

for i = 1, 8 do
  local socket = add(root, gr.node('socket'))
  socket:rotate('y', 137.5 * i); socket:rotate('x', math.deg(math.asin((i - 4.5) / 4))); socket:translate(0, 0, 0.88)
  add(socket, gr.strand('end', limb(socket, 'end' .. i .. '_', 3, 0.9), {0.035, 0.016, 0.003}, {detail = 3}), silk)
end
return root
