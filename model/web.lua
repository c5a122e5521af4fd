-- A vast net of chromatin, of radius 1 in the XY plane, strung with beads and with the husks of what it has caught.
-- It is dim and grey, so that a thrown net stands out against it.
local silk = gr.membrane{diffuse = {0.14, 0.15, 0.2}, glow = {0.17, 0.2, 0.33}, rim = {0.3, 0.33, 0.45}}
local dew = gr.membrane{diffuse = {0.2, 0.2, 0.3}, glow = {0.3, 0.38, 0.6}}
local husk = gr.membrane{diffuse = {0.1, 0.09, 0.13}, glow = {0.16, 0.13, 0.1}, rim = {0.9, 0.8, 0.65}, opacity = 0.7}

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

local SPOKES, LAPS = 13, 8
local root = gr.node('web')
local sheet = add(root, gr.joint('sheet', {-5, 0, 5}, {-5, 0, 5}))
local caught = add(sheet, gr.fused('caught'))

-- A point of the web. The spokes are uneven, and a fraction names a place between two of them.
local function onWeb(radius, spoke)
  local angle = 2 * math.pi * spoke / SPOKES
  return polar(radius * (1 + 0.07 * math.sin(3 * angle)), math.deg(angle) + 4 * math.sin(5 * angle), 0.1 * (1 - radius))
end

for spoke = 1, SPOKES do
  local cable = gr.lathe('spoke', {{0.004, 0}, {0.007, 0.8}, {0.016, 1}}, {detail = 4, rings = 1})
  add(caught, span(cable, onWeb(0.08, spoke), onWeb(1.15, spoke)), silk)
end

-- A spiral that sags between the spokes. A strand has at most 64 nodes, so each takes two laps.
local function spiral(step)
  local t = step / (SPOKES * LAPS)
  local sag = 0.07 * math.abs(math.sin(math.pi * step))
  return onWeb((0.1 + 0.6 * t + 0.28 * t * t + 0.012 * math.sin(2.3 * step)) * (1 - sag), step)
end
for lap = 0, LAPS - 2, 2 do
  local chain = trace(sheet, 4 * SPOKES, function(t) return spiral(SPOKES * (lap + 2 * t)) end)
  add(sheet, gr.strand('spiral', chain, 0.0045, {detail = 3}), silk)
end
for step = 0, SPOKES * LAPS do
  if math.random() < 0.65 then
    add(caught, gr.blob('bead', 0.008 + 0.009 * math.random(), {detail = 1}), dew):translate(table.unpack(spiral(step)))
  end
end

for i = 1, 7 do
  local socket = add(sheet, gr.node('socket'))
  socket:translate(table.unpack(spiral(17 + 12 * i + i * i % 5 * 2 - 4 * (i % 3)))); socket:rotate('z', 100 * i)
  local shell = add(socket, gr.blob('husk', function(x, y, z)
    return 0.045 + 0.005 * math.sin(9 * y + 3 * x) + 0.004 * math.sin(5 * z + i)
  end, {detail = 3}), husk)
  shell:scale(1, 1.6, 0.8)
  local tail = trace(socket, 5, function(t) return {0.05 * t * math.sin(7 * t + i), -0.06 - 0.26 * t, 0} end)
  add(socket, gr.strand('tail', tail, {0.014, 0.007, 0.003}, {detail = 3}), husk)
end
return root
