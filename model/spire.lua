-- A column of three twisted stems, standing on y = 0 and 2 tall. Each parts from the others to hold up a bulb.
local flesh = gr.membrane{diffuse = {0.12, 0.14, 0.3}, specular = {0.35, 0.4, 0.5}, shininess = 30,
  glow = {0.05, 0.07, 0.16}, rim = {0.9, 1.4, 2.2}}
local glass = gr.membrane{diffuse = {0.1, 0.25, 0.25}, glow = {0.1, 0.35, 0.3}, rim = {0.5, 1.4, 1.2}, opacity = 0.08,
  wobble = 0.005}
local light = gr.membrane{diffuse = {0.1, 0.2, 0.2}, glow = {0.55, 1.6, 1.1}}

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

-- A chain for a strand that does not bend: nodes at the points curve(t), for t from 0 to 1.
local function trace(parent, links, curve)
  local chain = {}
  for i = 0, links do
    chain[i + 1] = add(parent, gr.node('mark'))
    chain[i + 1]:translate(table.unpack(curve(i / links)))
  end
  return chain
end

local root = gr.node('spire')

-- A point on a helix that flares at the foot and at the crown.
local function helix(t, share, height, out)
  local radius = out - 0.03 * t + 0.4 * math.exp(-9 * t) + 0.24 * math.exp(11 * (t - 1))
  local angle = 2 * math.pi * (share + 1.7 * t * (1.35 - 0.55 * t * t))
  return {radius * math.cos(angle), height * t - 0.08, radius * math.sin(angle)}
end

for i, height in ipairs{1.74, 1.62, 1.52} do
  local function stem(t) return helix(t, i / 3, height, 0.085) end
  add(root, gr.strand('stem', trace(root, 20, stem), {0.13, 0.105, 0.085, 0.07, 0.052, 0.028}, {detail = 9}), flesh)
  -- A vein of light runs up the groove beside it.
  local vein = trace(root, 20, function(t) return helix(0.08 + 0.76 * t, (i + 0.5) / 3, 1.63, 0.15 - 0.07 * t) end)
  add(root, gr.strand('vein', vein, {0.004, 0.012, 0.012, 0.01, 0.003}, {detail = 3}), light)

  local bulb = add(mark(root, stem(1)), gr.joint('bulb' .. i, {-20, 0, 20}, {-20, 0, 20}))
  add(bulb, gr.lathe('cup', {{0, -0.05}, {0.05, -0.02}, {0.09, 0.03}}, {detail = 10}), flesh)
  add(bulb, gr.lathe('bulb', {{0, 0}, {0.125, 0.07}, {0.125, 0.17}, {0.04, 0.28}, {0, 0.36}}, {detail = 16, rings = 3}),
    glass)
  add(bulb, gr.blob('light', 0.065, {detail = 3}), light):translate(0, 0.125, 0)
end
return root
