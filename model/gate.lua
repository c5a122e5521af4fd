-- A barred way, of radius 1 in the XY plane: a thorny red honeycomb, like a radiolarian's skeleton, glazed over and
-- sealed with a cross.
local bone = gr.membrane{diffuse = {0.35, 0.03, 0.03}, specular = {0.8, 0.4, 0.3}, shininess = 50,
  glow = {0.4, 0.03, 0.03}, rim = {2, 0.5, 0.3}}
local ember = gr.membrane{diffuse = {0.2, 0.03, 0.02}, glow = {1.7, 0.35, 0.2}, rim = {0.5, 0.8, 0.5}}
local glaze = gr.membrane{diffuse = {0.12, 0, 0.01}, glow = {0.07, 0, 0.008}, opacity = 0.55}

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

-- The point at an angle in degrees round the Z axis, from +Y toward -X, as rotate('z') turns.
local function polar(radius, angle, z)
  return {-radius * math.sin(math.rad(angle)), radius * math.cos(math.rad(angle)), z or 0}
end

local SIDE = 0.18 -- Of a hexagon.
local root = gr.fused('gate')

local function isInside(point) return point[1] * point[1] + point[2] * point[2] < 1 end

-- Every other corner of a honeycomb sends out three bars, and that makes them all.
for row = -5, 5 do
  for column = -6, 6 do
    local corner = {SIDE * math.sqrt(3) * (column + row / 2), SIDE * (1.5 * row + 1), 0}
    for bar = 0, 2 do
      local step = polar(SIDE, 120 * bar)
      local other = {corner[1] + step[1], corner[2] + step[2], 0}
      if isInside{corner[1] + step[1] / 2, corner[2] + step[2] / 2} then
        local rod = gr.lathe('bar', {{0.026, -0.04}, {0.026, 1.04}}, {detail = 4, rings = 1})
        add(root, span(rod, corner, other), bone)
      end
      local tip = bar == 0 and other or corner
      if bar < 2 and isInside(tip) then
        local thorn = gr.lathe('thorn', {{0, 0}, {0.03, 0.5}, {0, 1}}, {detail = 3, rings = 1})
        add(root, span(thorn, {tip[1], tip[2], -0.1}, {tip[1], tip[2], 0.1}), ember)
      end
    end
  end
end

for angle = 45, 135, 90 do
  local stroke = gr.lathe('cross', {{0, 0}, {0.035, 0.2}, {0.05, 0.5}, {0.035, 0.8}, {0, 1}}, {detail = 4, rings = 1})
  add(root, span(stroke, polar(-0.3, angle), polar(0.3, angle)), ember)
end
add(root, gr.lathe('glaze', {{1, -0.004}, {1, 0.004}}, {detail = 40, rings = 1}), glaze):rotate('x', 90)
return root
