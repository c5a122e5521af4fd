-- More mitochondria, wound round the midpiece.
local root = gr.fused('mitochondria')
root:set_material(gr.membrane{diffuse = {0.5, 0.3, 0.15}, glow = {0.85, 0.42, 0.12}, rim = {0.5, 0.5, 0.3}})
for i = 1, 10 do
  local bean = gr.blob('bean', 0.1, {detail = 2})
  bean:rotate('z', 80 * i); bean:translate(0, 0.27, 0.8 + 0.06 * i); bean:scale(1.7, 1, 1); root:add_child(bean)
end
return root
