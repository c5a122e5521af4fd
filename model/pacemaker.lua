-- The star-shaped cell that sets the beat, of radius 1. At each pulse, lights that lie hidden in its body swell out of
-- it on long levers, and a twitch runs down its branching processes.
local flesh = gr.membrane{diffuse = {0.25, 0.1, 0.08}, specular = {0.4, 0.3, 0.2}, shininess = 30,
  glow = {0.4, 0.15, 0.06}, rim = {2, 1.1, 0.45}}
local skin = gr.membrane{diffuse = {0.25, 0.1, 0.06}, glow = {0.35, 0.12, 0.04}, rim = {1.8, 1, 0.4}, opacity = 0.2}
local light = gr.membrane{diffuse = {0.2, 0.15, 0.05}, glow = {1.9, 1, 0.35}}

-- Hangs a node on a parent, in a material if one is given, and returns the node.
local function add(parent, node, material)
  if material then node:set_material(material) end
  parent:add_child(node)
  return node
end

-- An empty node at a point {x, y, z}.
local function mark(parent, point, name)
  local node = add(parent, gr.node(name or 'mark'))
  node:translate(table.unpack(point))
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

local ARMS, LEVER = 9, 10
local root = gr.node('pacemaker')

-- The way that each process leaves the body: round Z, and tilted out of the XY plane.
local function bearing(arm) return 360 * arm / ARMS + 8 * math.sin(2 * arm), 32 * math.sin(2.1 * arm + 1) end

-- The body is drawn out into a point toward each process.
add(root, gr.blob('body', function(x, y, z)
  local radius = 0.19
  for arm = 1, ARMS do
    local turn, tilt = bearing(arm)
    turn, tilt = math.rad(turn), math.rad(tilt)
    local nearness = (y * math.cos(turn) - x * math.sin(turn)) * math.cos(tilt) + z * math.sin(tilt)
    radius = radius + 0.11 * math.exp(22 * (nearness - 1))
  end
  return radius
end, {detail = 7}), skin)

-- A twig along +Z that forks until `depth` runs out, and ends in lights.
local function twig(parent, length, radius, depth)
  local tip = {0, 0, length}
  local shape = gr.lathe('twig', {{radius, 0}, {0.65 * radius, 1.04}}, {detail = 3, rings = 1})
  add(parent, span(shape, {0, 0, 0}, tip), flesh)
  if depth == 0 then
    add(parent, gr.blob('bouton', 0.013, {detail = 1}), light):translate(table.unpack(tip))
    return
  end
  for side = -1, 1, 2 do
    local fork = mark(parent, tip)
    fork:rotate('y', side * (16 + 22 * math.random())); fork:rotate('z', 80 * math.random() - 40)
    twig(fork, length * (0.6 + 0.35 * math.random()), 0.65 * radius, depth - 1)
  end
end

for arm = 1, ARMS do
  local turn, tilt = bearing(arm)
  local socket = add(root, gr.node('socket'))
  socket:rotate('z', turn); socket:rotate('x', tilt)

  local lever = add(socket, gr.joint('light' .. arm, {0, 0, 2}, {0, 0, 0}))
  lever:translate(0, 0, LEVER)
  add(lever, gr.blob('light', 0.085, {detail = 2}), light):translate(0, 0.02, -LEVER)

  local base = mark(socket, {0, 0.24, 0})
  base:rotate('x', -90); base:rotate('y', 12 * math.sin(3 * arm))
  local chain = limb(base, 'process' .. arm .. '_', 4, 0.45 + 0.1 * math.sin(5 * arm))
  add(base, gr.strand('process', chain, {0.05, 0.024, 0.019, 0.014}, {detail = 6}), flesh)
  twig(add(chain[5], gr.fused('twigs')), 0.14, 0.016, 2)
  local side = add(chain[3], gr.fused('twigs'))
  side:rotate('y', arm % 2 == 0 and 42 or -42)
  twig(side, 0.15, 0.013, 1)
end
return root
