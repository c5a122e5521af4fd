-- A thrown net, of radius 1 in the XY plane. Its weighted rim flies ahead of its middle, toward -Z.
local silk = gr.membrane{diffuse = {0.2, 0.2, 0.3}, glow = {1, 0.85, 1.5}}
local bead = gr.membrane{diffuse = {0.2, 0.2, 0.3}, glow = {2, 1.6, 2.4}}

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

local SPOKES, KNOTS = 8, 26
local root = gr.node('net')
local frame = add(root, gr.fused('frame'))

local function onNet(radius, angle) return polar(radius, angle, 0.15 - 0.3 * radius) end

for i = 1, SPOKES do
  local tip = onNet(1, 360 * i / SPOKES)
  add(frame, span(gr.lathe('spoke', {{0, -0.1}, {0.02, 0.7}, {0, 1.1}}, {detail = 3, rings = 1}), onNet(0, 0), tip),
    silk)
  add(frame, gr.lathe('bead', {{0, -0.06}, {0.06, 0}, {0, 0.06}}, {detail = 5, rings = 1}), bead)
    :translate(table.unpack(tip))
end
local spiral = trace(root, KNOTS, function(t) return onNet(0.16 + 0.76 * t, 360 * t * KNOTS / SPOKES) end)
add(root, gr.strand('spiral', spiral, 0.017, {detail = 3, rings = 1}), silk)
return root
