-- A film of mucus across a passage, of radius 1 in the XY plane. Its strands all lead to a knot that glows in the
-- yellow of a weak point.
local mucus = gr.membrane{diffuse = {0.3, 0.42, 0.4}, specular = {0.5, 0.6, 0.55}, shininess = 40,
  glow = {0.09, 0.15, 0.13}, rim = {0.6, 0.95, 0.85}, opacity = 0.4, wobble = 0.012}
local fibre = gr.membrane{diffuse = {0.2, 0.3, 0.26}, glow = {0.4, 0.55, 0.42}, rim = {0.9, 1.2, 1}}
local bubble = gr.membrane{diffuse = {0.1, 0.2, 0.2}, specular = {0.8, 0.8, 0.8}, shininess = 60,
  rim = {1, 1.5, 1.4}, opacity = 0.3}
local cord = gr.membrane{diffuse = {0.3, 0.2, 0.05}, glow = {1.3, 0.8, 0.15}, rim = {1, 0.9, 0.4}}
local heart = gr.membrane{diffuse = {0.2, 0.2, 0.1}, glow = {2.4, 1.4, 0.3}}
local halo = gr.membrane{diffuse = {0, 0, 0}, glow = {0.3, 0.2, 0.03}, rim = {1.2, 0.9, 0.2}, opacity = 0.05}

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

-- The point at an angle in degrees round the Z axis, from +Y toward -X, as rotate('z') turns.
local function polar(radius, angle, z)
  return {-radius * math.sin(math.rad(angle)), radius * math.cos(math.rad(angle)), z or 0}
end

local root = gr.node('plug')
local film = add(root, gr.joint('film', {-5, 0, 5}, {-5, 0, 5}))

-- Out along one rippled face, and back along the other.
local profile = {{0, -0.03}, {0.25, -0.012}, {0.42, -0.045}, {0.6, -0.015}, {0.82, -0.06}, {1, 0}}
for i = 5, 1, -1 do profile[#profile + 1] = {profile[i][1], -profile[i][2]} end
add(film, gr.lathe('film', profile, {detail = 40, rings = 1}), mucus):rotate('x', 90)

for i = 1, 11 do
  local chain = trace(film, 5, function(t)
    return polar(0.08 + 0.9 * t, 360 * i / 11 + 40 * t + 7 * math.sin(7 * t + 2 * i), 0.02 * math.sin(9 * t + i))
  end)
  add(film, gr.strand('strand', chain, {0.016, 0.006, 0.009, 0.016, 0.045}, {detail = 3}), fibre)
end

local bubbles = add(film, gr.fused('bubbles'), bubble)
for i = 1, 10 do
  add(bubbles, gr.blob('bubble', 0.028 + 0.04 * math.random(), {detail = 2}))
    :translate(table.unpack(polar(0.26 + 0.055 * i, 137.5 * i)))
end

-- A knot of five loops, round a bright heart.
local knot = add(film, gr.joint('knot', {-45, 0, 45}, {-45, 0, 45}))
local loops = trace(knot, 25, function(t)
  return polar(0.155 + 0.04 * math.cos(10 * math.pi * t), 720 * t, 0.04 * math.sin(10 * math.pi * t))
end)
add(knot, gr.strand('loops', loops, 0.016, {detail = 4}), cord)
add(knot, gr.blob('heart', 0.075, {detail = 2}), heart)
add(knot, gr.blob('halo', 0.115, {detail = 3}), halo)
return root
