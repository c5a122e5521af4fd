-- Joints whose names look like other parts of a KEY line. released.key and released-baked.key are of the first release.
local root = gr.node('root')
for _, name in ipairs{'smooth', 'step', 'left step', 'tail 0 25 smooth', 'z=1', 'fin 1 2 stretch=3', '7 8', 'key'} do
  root:add_child(gr.joint(name, {-40, 5, 40}, {-33.3, 0, 170}))
end
return root
