-- A sphincter across a passage, in the XY plane: glowing lips round a hole of radius 1, and a pleated skirt out to
-- radius 4. A joint can only turn, so each piece of lip sits on a long lever, whose small turn slides it toward the
-- axis. The lips and the skirt are strands through those pieces, so they stretch and never part.
local flesh = gr.membrane{diffuse = {0.36, 0.16, 0.42}, specular = {0.3, 0.2, 0.3}, shininess = 24,
  glow = {0.03, 0.01, 0.05}, rim = {1.7, 0.8, 2}}
local vein = gr.membrane{diffuse = {0.2, 0.05, 0.08}, glow = {1.2, 0.6, 0.35}}
-- The game lights the node called `lips` green, amber or red.
local light = gr.membrane{diffuse = {0.2, 0.18, 0.18}, specular = {0.4, 0.4, 0.3}, shininess = 40,
  glow = {0.06, 0.05, 0.05}, rim = {0.6, 0.6, 0.55}}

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

-- The point at an angle in degrees round the Z axis, from +Y toward -X, as rotate('z') turns.
local function polar(radius, angle, z)
  return {-radius * math.sin(math.rad(angle)), radius * math.cos(math.rad(angle)), z or 0}
end

local PIECES, LIP, LEVER = 12, 0.36, 10
local RING, STEP = 1 + LIP, 360 / PIECES
local FLAT = 0.4 -- A pleat's thickness, as a share of its width.
local root = gr.node('valve')

local lips = {}
for i = 1, PIECES do
  local sector = add(root, gr.node('sector'))
  sector:rotate('z', STEP * i)
  local lever = add(sector, gr.joint('lip' .. i, {-7, 0, 0}, {0, 0, 0}))
  lever:translate(0, 0, LEVER)
  local slider = mark(lever, {0, 0, -LEVER}, 'slider')
  mark(slider, {0, RING, 0}, 'solid' .. i):scale(LIP, LIP, LIP)
  -- A node steers the stretch of strand that follows it, so it goes half a step before its ball.
  lips[i] = mark(slider, polar(RING, -STEP / 2))

  local chain = {mark(slider, polar(RING, 0)), mark(sector, polar(2.2, 5)), mark(sector, polar(3.1, 13)),
    mark(sector, polar(3.9, 22))}
  add(sector, gr.strand('pleat', chain, {0.42, 0.6, 0.8, 0.85, 0.7}, {detail = 6}), flesh):scale(1.15, 1, FLAT)
  -- A blade a little thicker than the pleat shows as a vein on both of its faces.
  local blade = gr.strand('vein', chain, {0.08, 0.112, 0.14, 0.142, 0.1}, {detail = 4})
  add(sector, blade, vein):scale(1, 1, 6.3 * FLAT)
end

-- The ring swells at each ball, and laps itself to bury its ends.
for i = 1, 3 do lips[PIECES + i] = lips[i] end
add(root, gr.strand('lips', lips, function(t)
  local swell = 0.8 + 0.25 * math.abs(math.sin(math.pi * (PIECES + 2) * t))
  return LIP * swell * math.min(1, 0.8 + 3 * t, 3.8 - 3 * t)
end, {detail = 8, rings = 3}), light)

-- A flat hem closes the notches between the pleats.
local hem = {}
for i = 0, PIECES + 1 do hem[i + 1] = mark(root, polar(3.1, STEP * i)) end
add(root, gr.strand('hem', hem, 1.1, {detail = 4, rings = 1}), flesh):scale(1, 1, 0.1)
return root
