-- The ovum's clear shell, the zona pellucida, of radius 1.
local shell = gr.blob('shell', 1, {detail = 8})
shell:set_material(gr.membrane{diffuse = {0.15, 0.15, 0.18}, specular = {0.6, 0.6, 0.6}, shininess = 60,
  rim = {1, 0.95, 1.05}, opacity = 0.04, wobble = 0.004})
return shell
