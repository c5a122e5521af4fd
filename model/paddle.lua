-- A rotor in the XY plane, of reach 1: three curved, ciliated arms with hot tips.
local flesh = gr.membrane{diffuse = {0.16, 0.08, 0.24}, specular = {0.4, 0.3, 0.4}, shininess = 30,
  glow = {0.1, 0.04, 0.17}, rim = {1.7, 1, 2.1}}
local hair = gr.membrane{diffuse = {0.2, 0.15, 0.25}, glow = {1, 0.8, 1.2}}
local warning = gr.membrane{diffuse = {0.3, 0.1, 0.02}, glow = {1.4, 0.45, 0.05}, rim = {1, 1.8, 0.6}}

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

local ARM, BALLS = 0.11, 6
local root = gr.node('paddle')
local trim = add(root, gr.fused('trim'))

mark(root, {0, 0, 0}, 'solid1'):scale(0.19, 0.19, 0.19)
add(trim, gr.blob('hub', 0.19, {detail = 3}), flesh)
add(trim, gr.lathe('axle', {{0, -0.21}, {0.08, -0.17}, {0.08, 0.17}, {0, 0.21}}, {detail = 10, rings = 1}), warning)
  :rotate('x', 90)

for arm = 0, 2 do
  -- The middle of the arm, from the hub at t = 0 to the tip at 1, or a point some way aside from it.
  local function spine(t, aside, z)
    local radius = 0.12 + (0.88 - ARM) * t
    return polar(radius, 120 * arm - 30 * t * t + math.deg((aside or 0) / radius), z)
  end
  for i = 1, BALLS do mark(root, spine(i / BALLS), 'solid' .. 1 + arm * BALLS + i):scale(ARM, ARM, ARM) end

  local function segmented(t) return ARM * (0.93 + 0.09 * math.cos(10 * math.pi * t)) - 0.035 * t * t * t end
  add(root, gr.strand('arm', trace(root, 5, spine), segmented, {detail = 8, rings = 4}), flesh)
  add(trim, gr.blob('tip', ARM, {detail = 2}), warning):translate(table.unpack(spine(1)))
  for _, t in ipairs{0.7, 0.5} do
    local band = gr.lathe('band', {{0.07, 0}, {ARM * 0.92, 0.5}, {0.07, 1}}, {detail = 8, rings = 1})
    add(trim, span(band, spine(t - 0.05 * t), spine(t + 0.05 * t)), warning)
  end

  for i = 1, 13 do
    local t = 0.2 + 0.058 * i
    for side = -1, 1, 2 do
      local cilium = gr.lathe('cilium', {{0, 0}, {0.011, 0.4}, {0, 1}}, {detail = 3, rings = 1})
      local reach = side * (0.16 + 0.08 * math.sin(math.pi * i / 14))
      add(trim, span(cilium, spine(t), spine(t + 0.04, reach, i % 2 * 0.06 - 0.03)), hair)
    end
  end
end
return root
