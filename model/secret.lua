-- A treasure, of radius 1.6: a pearl in a cage of two hoops, each a double helix. The pearl's colours shift because
-- its body, its rim, its highlight and the rippling film over it all differ in hue.
local nacre = gr.membrane{diffuse = {0.35, 0.3, 0.35}, specular = {0.6, 1, 0.8}, shininess = 14,
  glow = {0.75, 0.42, 0.6}, rim = {0, 3.5, 2.4}}
local film = gr.membrane{diffuse = {0.2, 0.2, 0.3}, specular = {1, 0.9, 0.6}, shininess = 60, rim = {0.7, 0.3, 0.7},
  opacity = 0.03, wobble = 0.04}
local gold = gr.membrane{diffuse = {0.3, 0.22, 0.08}, glow = {1, 0.7, 0.25}, rim = {0.7, 0.7, 0.5}}
local base = gr.membrane{diffuse = {0.2, 0.2, 0.2}, glow = {0.6, 1.2, 1.3}}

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

-- The point at an angle in degrees round the Z axis, from +Y toward -X, as rotate('z') turns.
local function polar(radius, angle, z)
  return {-radius * math.sin(math.rad(angle)), radius * math.cos(math.rad(angle)), z or 0}
end

local TWISTS, RUNGS = 4, 24
local root = gr.node('secret')
add(root, gr.blob('pearl', 0.68, {detail = 4}), nacre)
add(root, gr.blob('film', 0.78, {detail = 4}), film)

for i, radius in ipairs{1.42, 1.12} do
  local socket = add(root, gr.node('socket'))
  socket:rotate('z', 35); socket:rotate('y', 90 * i - 45)
  local hoop = add(socket, gr.joint('hoop' .. i, {-90, 0, 90}, {-90, 0, 90}))
  local function helix(t, side)
    local twist = 2 * math.pi * TWISTS * t
    return polar(radius + 0.15 * side * math.cos(twist), 360 * t, 0.2 * side * math.sin(twist))
  end
  for side = -1, 1, 2 do
    add(hoop, gr.strand('backbone', trace(hoop, 24, function(t) return helix(t, side) end), 0.05, {detail = 4}), gold)
  end
  local rungs = add(hoop, gr.fused('rungs'), base)
  for rung = 1, RUNGS do
    local shape = gr.lathe('rung', {{0, -0.05}, {0.035, 0.5}, {0, 1.05}}, {detail = 3, rings = 1})
    add(rungs, span(shape, helix(rung / RUNGS, -1), helix(rung / RUNGS, 1)))
  end
end
return root
