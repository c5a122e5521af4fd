-- A second tail. Like every file here, it is drawn in the space of ../sperm.lua. It swims by ../sperm.key.
local root = gr.node('twin_tail')
root:translate(0, 0, 1.2); root:rotate('x', -5)
local chain, parent = {}, root
for i = 1, 17 do
  chain[i] = i <= 16 and gr.joint('tail' .. i, {-45, 0, 45}, {-45, 0, 45}) or gr.node('tip')
  chain[i]:translate(0, 0, i == 1 and 0 or 0.28); parent:add_child(chain[i]); parent = chain[i]
end
local tail = gr.strand('tail', chain, {0.09, 0.06, 0.04, 0.024, 0.006})
tail:set_material(gr.membrane{diffuse = {0.1, 0.1, 0.1}, glow = {0.4, 0.55, 0.9}, rim = {0.3, 0.3, 0.2}})
root:add_child(tail)
return root
