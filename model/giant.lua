-- A protozoan the size of a whale, 2 long and facing -Z: a glassy pear full of lights, with rippling fins, four
-- flagella in front and a tail behind.
local skin = gr.membrane{diffuse = {0.04, 0.12, 0.22}, specular = {0.3, 0.4, 0.5}, shininess = 40,
  glow = {0.01, 0.04, 0.09}, rim = {0.35, 0.95, 1.4}, opacity = 0.28, wobble = 0.008}
local veil = gr.membrane{diffuse = {0.1, 0.12, 0.3}, glow = {0.1, 0.16, 0.4}, rim = {0.4, 0.5, 1.1}, opacity = 0.45}
local whip = gr.membrane{diffuse = {0.1, 0.2, 0.3}, glow = {0.25, 0.7, 0.95}, rim = {0.6, 0.9, 1}}
local core = gr.membrane{diffuse = {0.2, 0.08, 0.1}, glow = {1.2, 0.35, 0.2}, rim = {2, 2, 0.8}}
local ember = gr.membrane{diffuse = {0.2, 0.15, 0.05}, glow = {1.4, 0.7, 0.1}, rim = {0.8, 1.2, 0.6}}
local spark = gr.membrane{diffuse = {0.1, 0.2, 0.2}, glow = {0.8, 1.8, 1.9}}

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

-- The point at an angle in degrees round the Z axis, from +Y toward -X, as rotate('z') turns.
local function polar(radius, angle, z)
  return {-radius * math.sin(math.rad(angle)), radius * math.cos(math.rad(angle)), z or 0}
end

local root = gr.node('giant')
local body = add(root, gr.joint('body', {-20, 0, 20}, {-20, 0, 20}))

-- The body's radius: a hemisphere in front, which tapers to the tail.
local function girth(z)
  if z < -0.5 then return math.sqrt(math.max(0, 0.25 - (z + 0.5) * (z + 0.5))) end
  return 0.29 + 0.21 * math.cos(math.pi * (z + 0.5) / 1.6)
end

local profile = {{0, -1}}
for _, z in ipairs{-0.93, -0.76, -0.5, -0.2, 0.1, 0.4, 0.7, 0.95} do profile[#profile + 1] = {girth(z), z} end
profile[#profile + 1] = {0, 1.06}
add(body, gr.lathe('skin', profile, {detail = 44}), skin):rotate('x', 90)
for i, z in ipairs{-0.5, -0.3, -0.1, 0.1, 0.28, 0.44, 0.58, 0.7, 0.81, 0.92} do
  local radius = 0.97 * girth(z)
  mark(body, {0, 0, z}, 'solid' .. i):scale(radius, radius, radius)
end

local insides = add(body, gr.fused('insides'))
local nucleus = add(insides, gr.blob('nucleus', 0.19, {detail = 4}), core)
nucleus:translate(0, 0.03, -0.55); nucleus:scale(1, 1, 1.3)
add(insides, gr.lathe('axostyle', {{0, -0.4}, {0.035, -0.2}, {0.015, 1}}, {detail = 5}), whip):rotate('x', 90)
for i = 1, 12 do
  local z = -0.4 + 0.085 * i
  local organelle = add(insides, gr.blob('organelle', girth(z) * (0.08 + 0.07 * math.random()), {detail = 2}), ember)
  organelle:translate(table.unpack(polar(0.55 * girth(z), 137.5 * i, z))); organelle:scale(1, 1, 1.7)
end
-- Rows of lights run down the skin, and show its shape through the fog.
for row = 1, 7 do
  for i = 0, 15 do
    local z = -0.94 + 0.065 * i + 0.003 * i * i
    local light = add(insides, gr.lathe('light', {{0, -0.028}, {0.012, 0}, {0, 0.028}}, {detail = 4, rings = 1}), spark)
    light:translate(table.unpack(polar(girth(z), 360 * (row + 0.5) / 7, z))); light:rotate('x', 90)
  end
end

-- A fin is a flattened strand through a row of hinged rays, with a bright cord along its edge.
for fin, angle in ipairs{0, 105, -105} do
  local RAYS = 18
  local function heightAt(t) return 0.02 + (fin == 1 and 0.3 or 0.4) * math.sin(math.pi * t * (1.4 - 0.4 * t)) end
  local side = add(body, gr.node('side'))
  side:rotate('z', angle)
  local middle, edge = {}, {}
  for i = 1, RAYS do
    local t = (i - 1) / (RAYS - 1)
    local z = -0.65 + 1.6 * t
    local socket = mark(side, {0, girth(z) - 0.02, z})
    socket:rotate('y', 90)
    local ray = add(socket, gr.joint(('fin%d_%d'):format(fin, i), {-45, 0, 45}, {0, 0, 0}))
    middle[i], edge[i] = mark(ray, {0, heightAt(t) / 2, 0}), mark(ray, {0, heightAt(t), 0})
  end
  add(side, gr.strand('fin', middle, function(t) return heightAt(t) / 2 end, {detail = 4, rings = 3}), veil)
    :scale(0.06, 1, 1)
  add(side, gr.strand('edge', edge, 0.011, {detail = 3, rings = 3}), whip)
end

for i = 1, 4 do
  local socket = mark(body, {0, 0, -0.96})
  socket:rotate('y', 180); socket:rotate('z', 90 * i + 45); socket:translate(0, 0.06, 0); socket:rotate('x', -5)
  local chain = limb(socket, 'flagellum' .. i .. '_', 10, 1.6)
  add(socket, gr.strand('flagellum', chain, {0.03, 0.017, 0.012, 0.004}, {detail = 4, rings = 3}), whip)
end
local stern = mark(body, {0, 0, 0.95})
add(stern, gr.strand('tail', limb(stern, 'tail', 8, 1.3), {0.065, 0.028, 0.015, 0.004}, {rings = 3}), whip)
return root
