-- A stinging tentacle, rooted at the origin, that rises to y = 2 and sweeps from side to side.
local flesh = gr.membrane{diffuse = {0.03, 0.14, 0.22}, specular = {0.3, 0.45, 0.5}, shininess = 30,
  glow = {0.02, 0.1, 0.16}, rim = {0.5, 1.7, 2.1}}
local sting = gr.membrane{diffuse = {0.3, 0.1, 0.02}, glow = {1.5, 0.62, 0.12}, rim = {0.8, 0.8, 0.3}}
local capsule = gr.membrane{diffuse = {0.3, 0.06, 0.04}, glow = {0.5, 0.14, 0.03}, rim = {1.6, 0.8, 0.25},
  opacity = 0.15, wobble = 0.01}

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

-- A chain of joints NAME1, NAME2... that runs along +Z, and a last node to mark its tip.
local function limb(parent, name, links, length)
  local chain = {}
  for i = 1, links + 1 do
    chain[i] = i <= links and gr.joint(name .. i, {-60, 0, 60}, {-60, 0, 60}) or gr.node('tip')
    chain[i]:translate(0, 0, i == 1 and 0 or length / links)
    add(chain[i - 1] or parent, chain[i])
  end
  return chain
end

local LINKS, LENGTH, BULB = 10, 1.82, 0.18
local root = gr.node('flail')
local upright = add(root, gr.node('upright'))
upright:rotate('x', -90)

local function radiusAt(t) return 0.16 - 0.06 * t end

local chain = limb(upright, 'stalk', LINKS, LENGTH)
add(upright, gr.strand('stalk', chain, function(t)
  return radiusAt(t) * (0.96 + 0.06 * math.cos(2 * math.pi * LINKS * t))
end, {detail = 10, rings = 4}), flesh)
add(root, gr.lathe('foot', {{0.34, -0.4}, {0.23, -0.18}, {0.17, 0}, {0.09, 0.12}}, {detail = 10}), flesh)

for i = 1, LINKS do
  local radius = radiusAt((i - 1) / LINKS)
  mark(chain[i], {0, 0, 0}, 'solid' .. i):scale(radius, radius, radius)
  if i > 1 then
    local barbs = add(chain[i], gr.fused('barbs'), sting)
    for barb = 1, 6 do
      local shape = gr.lathe('barb', {{0, -0.03}, {0.02, 0}, {0, 0.03 + 0.005 * i}}, {detail = 4, rings = 1})
      add(barbs, shape)
      shape:rotate('z', 60 * barb + 30 * i); shape:translate(0, radius, 0); shape:rotate('x', 25)
    end
  end
end

local tip = chain[LINKS + 1]
mark(tip, {0, 0, 0}, 'solid' .. LINKS + 1):scale(BULB, BULB, BULB)
add(tip, gr.blob('capsule', BULB, {detail = 4}), capsule)
local venom = add(tip, gr.fused('venom'), sting)
add(venom, gr.blob('venom', 0.11, {detail = 3}))
for i = 1, 22 do
  local needle = add(venom, gr.lathe('needle', {{0, 0.1}, {0.016, 0.17}, {0, 0.3}}, {detail = 3, rings = 1}))
  needle:rotate('z', 137.5 * i); needle:rotate('x', math.deg(math.asin(1.06 - i / 14)))
end
return root
