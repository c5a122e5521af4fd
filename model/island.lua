-- A drifting raft of shed cells, of radius 1, with a garden of polyps on top and threads trailing below.
local raft = gr.membrane{diffuse = {0.13, 0.14, 0.26}, glow = {0.04, 0.06, 0.12}, rim = {0.55, 0.9, 1.4}}
local tile = gr.membrane{diffuse = {0.3, 0.25, 0.4}, specular = {0.2, 0.2, 0.25}, shininess = 30,
  glow = {0.03, 0.02, 0.06}, rim = {0.55, 0.45, 0.8}}
local stalk = gr.membrane{diffuse = {0.08, 0.25, 0.22}, glow = {0.12, 0.5, 0.45}, rim = {0.3, 1.1, 0.9}}
local light = gr.membrane{diffuse = {0.2, 0.2, 0.1}, glow = {1.2, 0.65, 0.25}, rim = {1, 1.3, 1}}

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

local root = gr.node('island')

-- The point at an angle in degrees round the Y axis.
local function round(radius, angle, y)
  return {radius * math.cos(math.rad(angle)), y, radius * math.sin(math.rad(angle))}
end

-- Nine balls make the shore, and three deeper ones the middle.
for i = 1, 9 do mark(root, round(0.7, 40 * i, 0), 'solid' .. i):scale(0.28, 0.28, 0.28) end
for i = 1, 3 do mark(root, round(0.24, 120 * i, -0.08), 'solid' .. 9 + i):scale(0.37, 0.37, 0.37) end

local land = add(root, gr.fused('land'))
add(land, gr.lathe('keel', {{0, -0.45}, {0.45, -0.37}, {0.78, -0.12}, {0.65, 0.18}, {0, 0.24}},
  {detail = 9, rings = 1}), raft)
for i = 1, 9 do
  local cell = add(land, gr.blob('shore', 0.28, {detail = 5}), raft)
  cell:translate(table.unpack(round(0.68, 40 * i, 0))); cell:rotate('y', 50 * i); cell:scale(1.12, 0.88, 1.12)
end

-- Flat six-sided cells pave the top, like shingles.
for i = 1, 19 do
  local radius = 0.165 * math.sqrt(i - 0.7)
  local cell = add(land, gr.lathe('cell', {{0, -0.04}, {0.22, 0}, {0.16, 0.035}, {0, 0.045}}, {detail = 6, rings = 1}),
    tile)
  cell:rotate('y', 137.5 * i); cell:translate(0, 0.26 - 0.08 * radius * radius, radius); cell:rotate('x', 18 * radius)
end

for bed = 1, 3 do
  local sway = add(mark(root, round(0.38, 120 * bed, 0.22)), gr.joint('bed' .. bed, {-9, 0, 9}, {-9, 0, 9}))
  local garden = add(sway, gr.fused('garden'))
  for i = 1, 5 do
    local height = 0.72 - 0.09 * i - 0.07 * bed
    local polyp = add(garden, gr.node('polyp'))
    polyp:rotate('y', 137.5 * i + 70 * bed); polyp:translate(0, 0, 0.045 * i); polyp:rotate('x', 7 * i - 4)
    add(polyp, gr.lathe('stalk', {{0.035, -0.03}, {0.013, 0.3 * height}, {0.008, height}}, {detail = 3, rings = 1}),
      stalk)
    local cap = add(polyp, gr.lathe('cap', {{0, 0}, {1, 0.1}, {0.7, 0.7}, {0, 0.95}}, {detail = 12, rings = 2}), light)
    local size = 0.04 + 0.08 * height
    cap:translate(0, height - 0.01, 0); cap:scale(size, size, size)
  end
end

for i = 1, 7 do
  local socket = mark(root, round(0.2 + 0.075 * i, 137.5 * i, -0.2))
  socket:rotate('x', 80)
  local chain = limb(socket, 'thread' .. i .. '_', 4, 1.3 - 0.09 * i)
  add(socket, gr.strand('thread', chain, {0.035, 0.014, 0.008, 0.005}, {detail = 3}), stalk)
  add(chain[5], gr.blob('drop', 0.022, {detail = 1}), light)
end
return root
