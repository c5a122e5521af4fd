-- A white cell that throws nets, of radius 1. It is a violet, spidery cousin of the neutrophil: six fingers weave
-- round a spinneret in front, and loose threads stream behind.
local skin = gr.membrane{diffuse = {0.14, 0.08, 0.34}, specular = {0.5, 0.5, 0.7}, shininess = 30,
  rim = {0.95, 0.55, 1.6}, opacity = 0.4, wobble = 0.04}
local core = gr.membrane{diffuse = {0.08, 0.02, 0.16}, glow = {0.1, 0.02, 0.22}, rim = {0.9, 0.35, 1.4}}
local silk = gr.membrane{diffuse = {0.2, 0.2, 0.3}, glow = {0.85, 0.6, 1.5}, rim = {1, 1.2, 0.5}}

-- Hangs a node on a parent, in a material if one is given, and returns the node.
local function add(parent, node, material)
  if material then node:set_material(material) end
  parent:add_child(node)
  return node
end

-- Lays a shape that runs from y = 0 to y = 1 between two points.
local function span(shape, from, to)
  local x, y, z = to[1] - from[1], to[2] - from[2], to[3] - from[3]
  shape:translate(table.unpack(from))
  shape:rotate('z', math.deg(math.atan(-x, y))); shape:rotate('x', math.deg(math.atan(z, math.sqrt(x * x + y * y))))
  shape:scale(1, math.sqrt(x * x + y * y + z * z), 1)
  return shape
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

local root = gr.node('caster')

add(root, gr.blob('membrane', function(x, y, z)
  return 0.95 + 0.07 * math.cos(6 * math.atan(y, x)) * (1 - z * z)
end, {detail = 5}), skin)

-- Its nucleus has unravelled into a spool of thread.
local insides = add(root, gr.fused('insides'))
add(insides, gr.blob('nucleus', 0.42, {detail = 2}), core)
local spool = trace(root, 24, function(t)
  local radius = 0.1 + 0.5 * math.sin(math.pi * t)
  return {radius * math.cos(25 * t), radius * math.sin(25 * t), 0.6 - 1.4 * t}
end)
add(root, gr.strand('spool', spool, 0.03, {detail = 3}), silk)
add(insides, gr.lathe('spinneret', {{0.45, 0.7}, {0.22, 1}, {0.15, 1.25}, {0.27, 1.42}}, {detail = 8}), core)
  :rotate('x', -90)
add(insides, gr.blob('droplet', 0.23, {detail = 2}), silk):translate(0, 0, -1.48)

local finger = gr.fused('finger')
local knuckle = {0, 0.55, -0.35}
add(finger, span(gr.lathe('bone', {{0.13, 0}, {0.06, 1}}, {detail = 5, rings = 1}), {0, -0.1, 0.05}, knuckle), core)
add(finger, span(gr.lathe('needle', {{0, -0.1}, {0.075, 0.03}, {0, 1}}, {detail = 4, rings = 1}), knuckle,
  {0, -0.15, -1.25}), silk)

for i = 1, 6 do
  local socket = add(root, gr.node('socket'))
  socket:rotate('z', 60 * i + 30)
  local joint = add(socket, gr.joint('finger' .. i, {-40, 0, 40}, {0, 0, 0}))
  joint:translate(0, 0.8, -0.45); add(joint, finger)

  local pore = add(socket, gr.node('pore'))
  pore:rotate('x', -42); pore:translate(0, 0, 0.85)
  add(pore, gr.strand('thread', limb(pore, 'thread' .. i .. '_', 5, 1.8 + 0.6 * (i % 2)), {0.04, 0.022, 0.008},
    {detail = 3}), silk)
end
return root
