-- A floating polyp lantern, about 3 in radius: a bulb at the origin, cupped by fronds, with tassels below.
local flame = gr.membrane{diffuse = {0.3, 0.25, 0.15}, glow = {2.2, 1.2, 0.55}}
local glass = gr.membrane{diffuse = {0.3, 0.22, 0.1}, glow = {0.6, 0.38, 0.12}, rim = {1.4, 1, 0.45}, opacity = 0.06,
  wobble = 0.04}
local leaf = gr.membrane{diffuse = {0.12, 0.3, 0.26}, glow = {0.06, 0.2, 0.16}, rim = {0.6, 1.1, 0.75}}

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

local root = gr.node('lamp')

add(root, gr.blob('flame', 0.72, {detail = 3}), flame)
add(root, gr.lathe('bulb', {{0, -1.2}, {1.05, -0.65}, {1.2, 0.25}, {0.55, 1.2}, {0, 1.85}}, {detail = 24}), glass)
add(root, gr.lathe('calyx', {{0, -2}, {0.25, -1.6}, {0.65, -1.15}, {0, -1}}, {detail = 7}), leaf)

for i = 1, 7 do
  local socket = mark(root, {0, -1.35, 0})
  socket:rotate('y', 360 * i / 7); socket:rotate('z', 180); socket:rotate('x', -8)
  local chain = limb(socket, 'frond' .. i .. '_', 5, 4.3)
  add(socket, gr.strand('frond', chain, {0.05, 0.1, 0.15, 0.12, 0.06, 0.015}, {detail = 4}), leaf):scale(2.6, 1, 1)
  add(chain[6], gr.blob('spark', 0.15, {detail = 1}), flame)
end
for i = 1, 3 do
  local socket = mark(root, {0, -1.6, 0})
  socket:rotate('y', 120 * i); socket:rotate('x', 72)
  local chain = limb(socket, 'tassel' .. i .. '_', 3, 1.1 + 0.3 * i)
  add(socket, gr.strand('tassel', chain, {0.08, 0.02}, {detail = 3}), leaf)
  add(chain[4], gr.blob('spark', 0.11, {detail = 1}), flame)
end
return root
