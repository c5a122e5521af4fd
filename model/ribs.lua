-- A tunnel of tusk-like pseudopods, standing on y = 0 and running along Z from -1 to 1. It is about 1.2 wide and 0.9
-- tall inside.
local ivory = gr.membrane{diffuse = {0.4, 0.3, 0.27}, specular = {0.4, 0.35, 0.3}, shininess = 30,
  glow = {0.13, 0.08, 0.08}, rim = {1.6, 1.15, 0.9}}
local light = gr.membrane{diffuse = {0.2, 0.12, 0.05}, glow = {1.5, 0.85, 0.4}}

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

-- A chain for a strand that does not bend: nodes at the points curve(t), for t from 0 to 1.
local function trace(parent, links, curve)
  local chain = {}
  for i = 0, links do
    chain[i + 1] = add(parent, gr.node('mark'))
    chain[i + 1]:translate(table.unpack(curve(i / links)))
  end
  return chain
end

local PAIRS = 7
local root = gr.node('ribs')

for pair = 1, PAIRS do
  local along = 2 * (pair - 1) / (PAIRS - 1) - 1
  local size = 1 - 0.2 * along * along
  for side, name in ipairs{'_left', '_right'} do
    local socket = mark(root, {0, 0, along})
    socket:rotate('y', 180 * side - 90); socket:translate(0, 0, 0.62 * size); socket:scale(size, size, size)
    local rib = add(socket, gr.joint('rib' .. pair .. name, {-9, 0, 9}, {0, 0, 0}))
    -- It bellies outward, curves over the tunnel, and rakes toward -Z.
    local function curve(t)
      local angle = -0.9 + 2.3 * t
      return {(2 * side - 3) * -0.16 * t * t, 0.3 + 0.72 * math.sin(angle), 0.72 * math.cos(angle) - 0.6}
    end
    local function radiusAt(t) return 0.075 * (1 - t) + 0.004 end
    add(rib, gr.strand('tusk', trace(rib, 8, curve), function(t) return radiusAt(t) + 0.03 * math.exp(-10 * t) end,
      {detail = 8}), ivory)
    local lights = add(rib, gr.fused('lights'), light)
    for i = 2, 8 do
      local t = i / 8
      local angle, point, inward = -0.9 + 2.3 * t, curve(t), 0.9 * radiusAt(t)
      add(lights, gr.blob('light', 0.022 - 0.001 * i, {detail = 1}))
        :translate(point[1], point[2] - inward * math.sin(angle), point[3] - inward * math.cos(angle))
    end
  end
end
return root
