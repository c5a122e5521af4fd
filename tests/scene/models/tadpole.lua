-- A swimmer of the older generation, with each of the project's additions.
local skin = gr.membrane{diffuse = {0.45, 0.75, 0.85}, rim = {0.3, 0.7, 0.9}, opacity = 0.85}
local root = gr.node('tadpole')

local head = gr.lathe('head', {{0, -0.6}, {0.4, -0.3}, {0.35, 0.3}, {0, 0.7}}, {detail = 20, rings = 4})
head:rotate('x', -90)
head:set_material(skin)
root:add_child(head)

local eyes = gr.fused('eyes')
eyes:set_material(gr.membrane{diffuse = {1, 0.8, 0.4}, glow = {0.4, 0.3, 0.1}})
for _, side in ipairs({-1, 1}) do
  local eye = gr.blob('eye', 0.1, {detail = 2})
  eye:translate(0.22 * side, 0.22, -0.3)
  eyes:add_child(eye)
end
root:add_child(eyes)

local chain, parent = {}, root
for i = 1, 13 do
  chain[i] = i < 13 and gr.joint('tail' .. i, {-45, 0, 45}, {-45, 0, 45}) or gr.node('tip')
  chain[i]:translate(0, 0, 0.45)
  parent:add_child(chain[i])
  parent = chain[i]
end
local tail = gr.strand('tail', chain, {0.16, 0.07, 0.015}, {detail = 8, rings = 3})
tail:set_material(skin)
root:add_child(tail)
return root
