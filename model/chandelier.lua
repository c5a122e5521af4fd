-- A cluster of dim bulbs on beaded threads, hanging from y = 0 down to y = -2 in three tiers.
local thread = gr.membrane{diffuse = {0.16, 0.12, 0.2}, glow = {0.2, 0.11, 0.16}, rim = {0.8, 0.5, 0.6}}
local glass = gr.membrane{diffuse = {0.22, 0.12, 0.1}, glow = {0.24, 0.12, 0.05}, rim = {1.3, 0.8, 0.45}, opacity = 0.1}
local ember = gr.membrane{diffuse = {0.2, 0.12, 0.05}, glow = {1, 0.58, 0.24}}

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

local root = gr.node('chandelier')
add(root, gr.lathe('stalk', {{0, -0.55}, {0.07, -0.3}, {0.16, -0.1}, {0.3, 0.04}, {0.55, 0.2}}, {detail = 12}), thread)

for i, tier in ipairs{{count = 9, radius = 0.85, drop = 0.8, size = 0.085}, {count = 6, radius = 0.48, drop = 1.25,
  size = 0.11}, {count = 1, radius = 0, drop = 1.75, size = 0.19}} do
  local swing = add(root, gr.joint('tier' .. i, {-5, 0, 5}, {-20, 0, 20}))
  local cluster = add(swing, gr.fused('cluster'))
  for arm = 1, tier.count do
    local socket = add(cluster, gr.node('socket'))
    socket:rotate('y', 360 * arm / tier.count + 20 * i)
    local drop = tier.drop + 0.22 * (math.random() - 0.5)
    -- A thread arches outward, and then falls straight.
    local function curve(t) return {0, -drop * t * t - 0.04, tier.radius * (1 - (1 - t) * (1 - t))} end
    for link = 1, 6 do
      local radius = 0.02 - 0.0024 * link
      local piece = gr.lathe('thread', {{radius + 0.0024, 0}, {radius, 1}}, {detail = 3, rings = 1})
      add(socket, span(piece, curve((link - 1) / 6), curve(link / 6)), thread)
      if link > 2 and link < 6 then
        add(socket, gr.blob('bead', 0.018, {detail = 1}), ember):translate(table.unpack(curve(link / 6)))
      end
    end
    local bulb = add(socket, gr.node('bulb'))
    bulb:translate(table.unpack(curve(1))); bulb:scale(tier.size, tier.size, tier.size)
    add(bulb, gr.lathe('glass', {{0, -1.6}, {0.95, -0.9}, {0.65, 0}, {0, 1.1}}, {detail = 12, rings = 3}), glass)
    add(bulb, gr.blob('ember', 0.4, {detail = 2}), ember):translate(0, -0.7, 0)
  end
end
return root
