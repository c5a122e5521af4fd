-- A Y of protein, of radius 1, that swims arms first and snaps them like pincers.
local protein = gr.membrane{diffuse = {0.25, 0.22, 0.02}, specular = {0.6, 0.6, 0.3}, shininess = 30,
  glow = {0.08, 0.08, 0}, rim = {1.1, 1.1, 0.3}, opacity = 0.8, wobble = 0.03}
local bright = gr.membrane{diffuse = {0.3, 0.2, 0}, glow = {1.3, 0.75, 0.15}}

local root = gr.node('antibody')
-- Tilted, so that it is still a Y from straight ahead.
local body = gr.node('body')
body:rotate('x', 50); body:scale(1.15, 1.15, 1.15); root:add_child(body)

local function limb(name, parent)
  local shape = gr.lathe(name, {{0, 0}, {0.27, 0.42}, {0.15, 0.8}, {0.26, 1.2}, {0, 1.55}}, {detail = 8})
  shape:rotate('x', -90); shape:set_material(protein); parent:add_child(shape)
end

local stem = gr.joint('stem', {-30, 0, 30}, {-30, 0, 30})
local behind = gr.node('behind')
behind:rotate('y', 180); behind:add_child(stem); body:add_child(behind)
limb('stem', stem)

for name, side in pairs{left = 1, right = -1} do
  local socket = gr.node('socket')
  socket:rotate('y', 42 * side); body:add_child(socket)
  local arm = gr.joint(name, {-30, 0, 30}, {-30, 0, 30})
  socket:add_child(arm)
  limb('arm', arm)
end

local hinge = gr.blob('hinge', 0.24, {detail = 2})
hinge:set_material(bright); body:add_child(hinge)
return root
