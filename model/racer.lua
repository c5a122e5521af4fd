-- A rival that races: a slim violet dart with swept fins. It swims by sperm.key.
local skin = gr.membrane{diffuse = {0.16, 0.1, 0.32}, specular = {0.6, 0.6, 0.7}, shininess = 40,
  rim = {0.95, 0.7, 1.6}, opacity = 0.6, wobble = 0.02}
local core = gr.membrane{diffuse = {0.1, 0.05, 0.2}, glow = {0.55, 0.3, 1.1}}
local whip = gr.membrane{diffuse = {0.2, 0.12, 0.35}, glow = {0.34, 0.22, 0.62}, rim = {0.4, 0.35, 0.55}}

local root = gr.node('racer')

local head = gr.lathe('head', {{0, -0.85}, {0.4, -0.4}, {0.42, 0.2}, {0.22, 0.85}, {0, 1.3}}, {detail = 24, rings = 4})
head:rotate('x', -90); head:set_material(skin); root:add_child(head)
local nucleus = gr.blob('nucleus', 0.22, {detail = 3})
nucleus:scale(1, 1, 2); nucleus:set_material(core); root:add_child(nucleus)

local fins = gr.fused('fins')
fins:set_material(whip); root:add_child(fins)
for side = -1, 1, 2 do
  local fin = gr.lathe('fin', {{0, 0}, {0.18, 0.4}, {0, 1.4}}, {detail = 4})
  fin:translate(0.3 * side, 0, -0.1); fin:rotate('y', 32 * side); fin:scale(1, 0.3, 1); fin:rotate('x', 90)
  fins:add_child(fin)
end

local chain, parent = {}, root
for i = 1, 17 do
  chain[i] = i <= 16 and gr.joint('tail' .. i, {-45, 0, 45}, {-45, 0, 45}) or gr.node('tip')
  chain[i]:translate(0, 0, i == 1 and 0.7 or 0.36); parent:add_child(chain[i]); parent = chain[i]
end
local tail = gr.strand('tail', chain, {0.16, 0.09, 0.06, 0.04, 0.012}, {detail = 4, rings = 1})
tail:set_material(whip); root:add_child(tail)
return root
