-- The ovum's clear shell, the zona pellucida, of radius 1.
local shell = gr.blob('shell', 1, {detail = 16})
shell:set_material(gr.membrane{diffuse = {0.15, 0.15, 0.18}, specular = {0.15, 0.15, 0.15}, shininess = 60,
  rim = {0.42, 0.46, 0.55}, opacity = 0.04, wobble = 0.004})
return shell
