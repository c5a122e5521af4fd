-- A bud of radius 1: two whorls of plump lobes that breathe round a glowing core that throbs.
local flesh = gr.membrane{diffuse = {0.14, 0.24, 0.4}, specular = {0.4, 0.5, 0.5}, shininess = 35,
  glow = {0.06, 0.13, 0.24}, rim = {0.8, 1.7, 1.9}, opacity = 0.7}
local nectar = gr.membrane{diffuse = {0.3, 0.2, 0.1}, glow = {1.5, 0.75, 0.2}, rim = {0.7, 1.6, 1.2}}

-- Hangs a node on a parent, in a material if one is given, and returns the node.
local function add(parent, node, material)
  if material then node:set_material(material) end
  parent:add_child(node)
  return node
end

local root = gr.node('gland')

local throb = add(root, gr.joint('heart', {0, 0, 0}, {0, 0, 0}))
throb:set_range('stretch', {0.7, 1, 1.4}); throb:set_range('slide_y', {-0.2, 0, 0.2})
local heart = add(throb, gr.fused('nectar'), nectar)
add(heart, gr.blob('core', 0.52, {detail = 4}))
for i = 1, 7 do
  local stamen = add(heart, gr.lathe('stamen', {{0.03, 0.4}, {0.012, 0.95}, {0.055, 1.05}, {0, 1.13}},
    {detail = 5, rings = 1}))
  stamen:rotate('y', 137.5 * i); stamen:rotate('x', 9 * math.sqrt(i))
end

local lobe = gr.lathe('lobe', {{0, -0.05}, {0.18, 0.15}, {0.28, 0.5}, {0.17, 0.82}, {0, 0.98}}, {detail = 10})
lobe:scale(1.1, 1, 0.8); lobe:set_material(flesh)
-- The upper whorl cups the core, and the lower one hangs out beneath it.
for whorl, hinge in ipairs{{y = -0.22, out = 0.58, tilt = 12}, {y = -0.62, out = 0.1, tilt = 82}} do
  for i = 1, 6 do
    local socket = add(root, gr.node('socket'))
    socket:rotate('y', 60 * i + 30 * whorl); socket:translate(0, hinge.y, hinge.out); socket:rotate('x', hinge.tilt)
    local joint = add(socket, gr.joint(('lobe%d_%d'):format(whorl, i), {-60, 0, 60}, {0, 0, 0}))
    joint:set_range('z', {-20, 0, 20}); joint:set_range('stretch_y', {0.8, 1, 1.3})
    add(joint, lobe)
  end
end
return root
