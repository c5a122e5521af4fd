-- An arch of lactobacilli, standing on y = 0 and open through Z: three chains of glowing rods, loosely plaited.
local wall = gr.membrane{diffuse = {0.06, 0.22, 0.16}, specular = {0.3, 0.4, 0.3}, shininess = 30,
  glow = {0.04, 0.22, 0.14}, rim = {0.7, 2, 1.2}}
local lit = gr.membrane{diffuse = {0.15, 0.25, 0.1}, glow = {0.65, 1.1, 0.35}, rim = {1.5, 1.1, 1.2}}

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

local RODS = 17
local root = gr.fused('rod_arch')

local function bacillus(from, to, radius, material)
  local profile = {{0, -0.02}, {0.55 * radius, 0.015}, {0.88 * radius, 0.1}, {radius, 0.24}, {radius, 0.76},
    {0.88 * radius, 0.9}, {0.55 * radius, 0.985}, {0, 1.02}}
  add(root, span(gr.lathe('rod', profile, {detail = 12, rings = 1}), from, to), material)
end

for chain = 1, 3 do
  -- The plait is tight at the crown, and spreads toward the feet.
  local function curve(t)
    local angle, twist = math.pi * (1.06 * t - 0.03), 2 * math.pi * (1.5 * t + chain / 3)
    local spread = 0.06 + 0.1 * (2 * t - 1) * (2 * t - 1)
    local radius = 0.92 + spread * math.cos(twist)
    return {radius * math.cos(angle), 1.15 * radius * math.sin(angle), 1.3 * spread * math.sin(twist)}
  end
  for i = 1, RODS do
    local t = (i + chain / 3 - 0.67) / RODS
    bacillus(curve(t - 1 / RODS), curve(t), 0.04, (i + chain) % 3 == 0 and lit or wall)
  end
  -- Young chains branch off on the outside.
  for i = 1, 4 do
    local from = curve((i + chain / 3 - 0.5) / 5)
    for link = 1, 1 + (i + chain) % 3 do
      local curl = 0.5 * link * (i % 2 - 0.5)
      local to = {from[1] * 1.1 - 0.2 * curl * from[2], from[2] * 1.07 + 0.05, from[3] + 0.06 * (chain - 2)}
      bacillus(from, to, 0.03 - 0.004 * link, link == 1 and wall or lit)
      from = to
    end
  end
end

for i = 1, 14 do
  local x, angle = i % 2 == 0 and 0.98 or -0.98, 2.4 * i
  local dx, dz = math.cos(angle), math.sin(angle)
  bacillus({x + 0.1 * dx, -0.02, 0.14 * dz}, {x + 0.2 * dx, 0.05 + 0.1 * math.random(), 0.33 * dz}, 0.036, wall)
end
return root
