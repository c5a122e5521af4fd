-- A tuft of five cilia, rooted at the origin and 1 tall, that beats toward -Z.
local hair = gr.membrane{diffuse = {0.15, 0.28, 0.28}, glow = {0.3, 0.75, 0.7}, rim = {0.8, 1.3, 1.2}}

-- Hangs a node on a parent, in a material if one is given, and returns the node.
local function add(parent, node, material)
  if material then node:set_material(material) end
  parent:add_child(node)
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

local root = gr.node('cilia')
for i = 1, 5 do
  local socket = add(root, gr.node('socket'))
  socket:translate(0.05 * (i - 3), 0, 0.08 * (i % 2) - 0.04); socket:rotate('x', -90); socket:rotate('y', 11 * (i - 3))
  local chain = limb(socket, 'cilium' .. i .. '_', 4, 1 - 0.07 * math.abs(i - 3))
  add(socket, gr.strand('cilium', chain, {0.04, 0.028, 0.02, 0.008}, {detail = 3}), hair)
end
return root
