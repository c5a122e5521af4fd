-- A rival that fights: dark, barbed and burning at the edges. It swims by sperm.key.
local skin = gr.membrane{diffuse = {0.06, 0.01, 0.01}, specular = {0.6, 0.4, 0.3}, shininess = 30,
  rim = {1.8, 0.8, 0.45}, opacity = 0.45, wobble = 0.03}
local core = gr.membrane{diffuse = {0.1, 0, 0}, glow = {1, 0.6, 0.25}}
local thorn = gr.membrane{diffuse = {0.1, 0.02, 0.01}, glow = {0.55, 0.12, 0.04}, rim = {1.1, 0.65, 0.35}}

local root = gr.node('fighter')
root:scale(1.2, 1.2, 1.1)

local head = gr.lathe('head', {{0, -0.7}, {0.62, -0.35}, {0.58, 0.15}, {0.25, 0.75}, {0, 1.25}}, {detail = 20})
head:rotate('x', -90); head:set_material(skin); root:add_child(head)
local nucleus = gr.blob('nucleus', 0.2, {detail = 2})
nucleus:set_material(core); root:add_child(nucleus)

local barbs = gr.fused('barbs')
barbs:set_material(thorn); root:add_child(barbs)
for i = 1, 5 do
  local barb = gr.lathe('barb', {{0.17, 0}, {0.09, 0.5}, {0, 1.15}}, {detail = 4, rings = 1})
  barb:rotate('z', 72 * i); barb:translate(0, 0.48, 0.1); barb:rotate('x', 38); barbs:add_child(barb)
end

local chain, parent = {}, root
for i = 1, 17 do
  chain[i] = i <= 16 and gr.joint('tail' .. i, {-45, 0, 45}, {-45, 0, 45}) or gr.node('tip')
  chain[i]:translate(0, 0, i == 1 and 0.6 or 0.33); parent:add_child(chain[i]); parent = chain[i]
end
local tail = gr.strand('tail', chain, {0.24, 0.13, 0.09, 0.05, 0.015}, {detail = 4, rings = 1})
tail:set_material(thorn); root:add_child(tail)
return root
