-- A second tail. Like every file here, it is drawn in the space of ../sperm.lua. It swims by ../sperm.key.
local root = gr.node('twin_tail')
root:translate(0, 0, 1.2); root:rotate('x', -7); root:rotate('z', 25)
local chain, parent = {}, root
for i = 1, 17 do
  chain[i] = i <= 16 and gr.joint('tail' .. i, {-45, 0, 45}, {-45, 0, 45}) or gr.node('tip')
  chain[i]:translate(0, 0, i == 1 and 0 or 0.28); parent:add_child(chain[i]); parent = chain[i]
end
local tail = gr.strand('tail', chain, {0.11, 0.075, 0.05, 0.028, 0.008})
tail:set_material(gr.membrane{diffuse = {0.3, 0.3, 0.5}, glow = {0.35, 0.42, 0.7}, rim = {0.7, 0.75, 1}})
root:add_child(tail)
return root
