-- A ring of muscle round the Z axis, with a hole of radius 1, that clenches and fires a swimmer toward -Z. As in the
-- valve, each piece sits on a long lever, whose small turn slides it toward the axis.
local muscle = gr.membrane{diffuse = {0.12, 0.28, 0.08}, specular = {0.3, 0.35, 0.2}, shininess = 30,
  glow = {0.16, 0.32, 0.05}, rim = {1.7, 2.2, 0.5}}
local gold = gr.membrane{diffuse = {0.2, 0.2, 0.05}, glow = {1.4, 1.1, 0.35}, rim = {0.4, 0.5, 0.2}}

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

-- The point at an angle in degrees round the Z axis, from +Y toward -X, as rotate('z') turns.
local function polar(radius, angle, z)
  return {-radius * math.sin(math.rad(angle)), radius * math.cos(math.rad(angle)), z or 0}
end

local PIECES, TUBE, LEVER = 16, 0.26, 10
local RING, STEP = 1 + TUBE, 360 / PIECES
local root = gr.node('squeeze')

-- A row of chevrons that funnels into the ring and runs on beyond it. Each is {radius, z} at its point, the same at
-- its tails, and half its width.
local chevrons = gr.fused('chevrons')
for _, row in ipairs{{1.72, 0.3, 1.94, 0.48, 0.22}, {1.48, 0.1, 1.7, 0.28, 0.2}, {1.2, -0.62, 1.28, -0.22, 0.22},
  {1.13, -1.02, 1.2, -0.64, 0.18}, {1.08, -1.38, 1.13, -1.06, 0.14}} do
  for side = -1, 1, 2 do
    local barb = gr.lathe('barb', {{0, -0.08}, {0.04, 0.15}, {0, 1}}, {detail = 4, rings = 1})
    add(chevrons, span(barb, {0, row[1], row[2]}, {side * row[5], row[3], row[4]}), gold)
  end
end

local ring, fibre = {}, {}
for i = 1, PIECES do
  local sector = add(root, gr.node('sector'))
  sector:rotate('z', STEP * i)
  local lever = add(sector, gr.joint('muscle' .. i, {-3, 0, 0}, {0, 0, 0}))
  lever:translate(0, 0, LEVER)
  local slider = mark(lever, {0, 0, -LEVER}, 'slider')
  mark(slider, {0, RING, 0}, 'solid' .. i):scale(TUBE, TUBE, TUBE)
  ring[i] = mark(slider, polar(RING, -STEP / 2))
  if i % 2 == 0 then add(slider, chevrons) end
  -- A bright fibre winds once round the muscle in every two pieces.
  for third = 0, 2 do
    local turn = math.pi * (i + third / 3)
    fibre[#fibre + 1] = mark(slider, polar(RING + TUBE * math.cos(turn), STEP * (third / 3 - 0.5),
      TUBE * math.sin(turn)))
  end
end

-- Both lap themselves, to bury their ends.
for i = 1, 3 do ring[PIECES + i] = ring[i] end
fibre[#fibre + 1] = fibre[1]
add(root, gr.strand('muscle', ring, function(t) return TUBE * math.min(0.97, 0.8 + 3 * t, 3.8 - 3 * t) end,
  {detail = 10}), muscle)
add(root, gr.strand('fibre', fibre, 0.026, {detail = 4}), gold)
return root
