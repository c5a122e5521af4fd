-- A bubble round the head.
local bubble = gr.blob('bubble', 1.35)
bubble:set_material(gr.membrane{diffuse = {0.1, 0.2, 0.3}, specular = {0.5, 0.5, 0.5}, shininess = 70,
  rim = {0.25, 0.45, 0.8}, opacity = 0.03, wobble = 0.04})
return bubble
