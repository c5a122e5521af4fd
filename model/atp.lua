-- A spark of energy: a molecule of ATP, as a ring with a tail of three phosphates.
local bond = gr.membrane{diffuse = {0.3, 0.22, 0.03}, glow = {1.4, 1, 0.15}, rim = {0.6, 0.6, 0.6}}
local phosphate = gr.membrane{diffuse = {0.2, 0.2, 0.05}, glow = {1.8, 1.5, 0.35}, rim = {0.5, 0.5, 0.4}}

-- Hangs a node on a parent, in a material if one is given, and returns the node.
local function add(parent, node, material)
  if material then node:set_material(material) end
  parent:add_child(node)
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

local root = gr.node('atp')

local hexagon = trace(root, 7, function(t)
  local angle = math.rad(420 * t - 90)
  return {0.36 * math.cos(angle) - 0.2, 0.36 * math.sin(angle) + 0.42, 0}
end)
add(root, gr.strand('ring', hexagon, 0.1, {detail = 5, rings = 1}), bond)

local tail = trace(root, 3, function(t) return {-0.2 + 0.7 * t * t, 0.06 - 1.1 * t + 0.4 * t * t, 0} end)
add(root, gr.strand('tail', tail, 0.05, {detail = 3, rings = 1}), bond)
local beads = add(root, gr.fused('beads'), phosphate)
for i = 1, 3 do
  local t, size = i / 3, 0.11 + 0.03 * i
  local bead = add(beads, gr.lathe('bead', {{0, -1}, {1, 0}, {0, 1}}, {detail = 8}))
  bead:translate(-0.2 + 0.7 * t * t, 0.06 - 1.1 * t + 0.4 * t * t, 0); bead:scale(size, size, size)
end
return root
