-- A fern of salt crystals, as drying mucus grows: three fronds on y = 0, nearly flat in the XY plane and 1.8 tall.
local ice = gr.membrane{diffuse = {0.2, 0.34, 0.45}, specular = {0.9, 1, 1}, shininess = 60,
  glow = {0.08, 0.22, 0.38}, rim = {0.5, 0.9, 1.2}}
local frost = gr.membrane{diffuse = {0.2, 0.3, 0.35}, glow = {0.5, 0.85, 1.15}, rim = {0.4, 0.4, 0.4}}

-- Hangs a node on a parent, in a material if one is given, and returns the node.
local function add(parent, node, material)
  if material then node:set_material(material) end
  parent:add_child(node)
  return node
end

local root = gr.node('fern')

-- A crystal along +Y that is widest a third of the way up.
local function crystal(parent, length, width, material)
  add(parent, gr.lathe('crystal', {{0, -0.1 * length}, {width, 0.3 * length}, {0, length}}, {detail = 3, rings = 1}),
    material)
end

local function sprout(parent, height, angle)
  local node = add(parent, gr.node('sprout'))
  node:translate(0, height, 0); node:rotate('z', angle)
  return node
end

-- A side branch, with pairs of needles that shorten toward its tip.
local function branch(parent, length)
  crystal(parent, length, 0.008 + 0.016 * length, ice)
  local count = math.floor(length / 0.055)
  for i = 1, count - 1 do
    for side = -1, 1, 2 do
      crystal(sprout(parent, length * i / count, 55 * side), 0.085 * (1.3 - i / count), 0.009, frost)
    end
  end
end

local STEP = 0.135
local FRONDS = {
  {lean = 4, curl = -0.8, steps = 13, width = 0.5},
  {lean = 38, curl = 3.5, steps = 9, width = 0.3},
  {lean = -40, curl = -3, steps = 10, width = 0.32},
}
for i, frond in ipairs(FRONDS) do
  local sway = add(sprout(root, 0, frond.lean), gr.joint('frond' .. i, {-5, 0, 5}, {-9, 0, 9}))
  local stem = add(sway, gr.fused('frond'))
  stem:rotate('x', i == 1 and 0 or 45 - 18 * i)
  for step = 1, frond.steps do
    local t = step / frond.steps
    add(stem, gr.lathe('stem', {{0.03 - 0.024 * t, -0.02}, {0.022 - 0.018 * t, STEP}}, {detail = 4, rings = 1}), ice)
    stem = sprout(stem, STEP, frond.curl)
    if step > 2 then
      for side = -1, 1, 2 do
        branch(sprout(stem, 0, side * (72 - 22 * t)), 0.08 + frond.width * math.sin(math.pi * t) * (1.35 - 0.8 * t))
      end
    end
  end
  crystal(stem, 0.16, 0.012, frost)
end

local base = add(root, gr.fused('base'))
for i = 1, 11 do
  local socket = add(base, gr.node('socket'))
  socket:rotate('y', 137.5 * i); socket:rotate('x', 20 + 5 * i)
  crystal(socket, 0.2 + 0.15 * math.random(), 0.04, ice)
end
return root
