-- A puppet of the newer generation, with every oddity that public puppets have been seen to have.
-- luacheck: read globals unpack
local glaring = gr.material({255, 0.4, 0.2}, {0.3, 0.3, 0.3}, 20, 'surplus')
local root = gr.node('root', 'surplus')

-- Geometry with children, scaled unevenly after a turn, so that they are sheared.
local torso = gr.mesh('cube', 'torso')
torso:rotate('Z', 10)
torso:scale(unpack({2, 3, 1}))
torso:set_material(glaring)
root:add_child(torso)

local function limb(parent, name, shape, x, y, initial)
  local joint = gr.joint(name, {-60, initial, 60}, {-45, 0, 45})
  joint:scale(1, 0.5, 1)
  joint:translate(x, y, 0, 'surplus')
  local part = gr.mesh(shape, name .. ' part') -- It has no material.
  part:scale(0.15, 0.4, 0.3)
  part:translate(0, -0.4, 0)
  joint:add_child(part)
  parent:add_child(joint)
  return joint, part
end

local leftArm = limb(torso, 'left arm', 'cylinder', -0.7, 0.4, 0)
local rightArm = limb(torso, 'right arm', 'cylinder', 0.7, 0.4, 0)
limb(leftArm, 'hand', 'cone', 0, -0.9, 200) -- It starts outside its range.
local _, mirrored = limb(rightArm, 'hand', 'cone', 0, -0.9, 0)
mirrored:scale(-1, 1, 1)
local _, flat = limb(torso, '', 'sphere', 0, 1, 0)
flat:scale(1, 1, 0)
return root
