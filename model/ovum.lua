-- The ovum's cell, of radius 1. Her shell, grains and nucleus are apart from it, so that the ending can move them.
local cell = gr.blob('cytoplasm', 1, {detail = 16})
cell:set_material(gr.membrane{diffuse = {0.1, 0.05, 0.02}, specular = {0.08, 0.08, 0.05}, shininess = 40,
  glow = {0.27, 0.11, 0.03}, rim = {1, 0.66, 0.3}, opacity = 0.45, wobble = 0.012})
return cell
