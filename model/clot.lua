-- A tumbling lump of debris, of radius 1: a dark crust, cracked over a hot core and stuck with shards.
local crust = gr.membrane{diffuse = {0.16, 0.03, 0.04}, specular = {0.4, 0.2, 0.15}, shininess = 25,
  glow = {0.06, 0.008, 0.008}, rim = {1.8, 0.5, 0.2}}
local heat = gr.membrane{diffuse = {0.2, 0.05, 0.02}, glow = {1.5, 0.6, 0.12}}

-- Hangs a node on a parent, in a material if one is given, and returns the node.
local function add(parent, node, material)
  if material then node:set_material(material) end
  parent:add_child(node)
  return node
end

local root = gr.node('clot')
add(root, gr.node('solid1'))
local lump = add(root, gr.fused('lump'))

-- The core shows wherever the crust dips below it.
add(lump, gr.blob('core', 0.79, {detail = 3}), heat)
add(lump, gr.blob('crust', function(x, y, z)
  local plates = math.sin(4 * x + 1) + math.sin(4 * y + 2 * z) + math.sin(5 * z - x)
  return 0.69 + 0.24 * math.min(1, 1.3 * math.abs(plates))
end, {detail = 6}), crust)

for i = 1, 24 do
  local length = 0.3 + 0.3 * math.random()
  local shard = add(lump, gr.node('shard'))
  shard:rotate('y', 137.5 * i); shard:rotate('x', math.deg(math.acos((i - 12.5) / 12))); shard:translate(0, 0.72, 0)
  shard:rotate('z', 30 * math.random() - 15)
  add(shard, gr.lathe('stump', {{0.2, 0}, {0.07, length * 0.75}}, {detail = 4, rings = 1}), crust)
  add(shard, gr.lathe('point', {{0.07, length * 0.75}, {0, length * 1.25}}, {detail = 4, rings = 1}), heat)
end
return root
