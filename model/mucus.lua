-- The clear skin of a gob of mucus, of radius 1.
local root = gr.node('mucus')
local gob = gr.blob('gob', function(x, y, z)
  return 1 + 0.06 * math.sin(4 * x + 1) * math.sin(5 * y) + 0.04 * math.sin(6 * z + 2 * x)
end, {detail = 14})
gob:set_material(gr.membrane{diffuse = {0.35, 0.5, 0.42}, specular = {0.8, 0.9, 0.8}, shininess = 50,
  rim = {0.45, 0.7, 0.55}, opacity = 0.12, wobble = 0.03})
root:add_child(gob)
return root
