-- A glossy sheath over the head and the midpiece.
local coat = gr.lathe('coat', {{0, -2}, {0.3, -1.3}, {0.62, -0.5}, {0.7, 0.1}, {0.48, 0.7}, {0, 1.05}}, {detail = 28})
coat:scale(1, 0.78, 1); coat:rotate('x', -90)
coat:set_material(gr.membrane{diffuse = {0.05, 0.1, 0.02}, specular = {0.6, 0.6, 0.6}, shininess = 80,
  rim = {0.25, 0.42, 0.12}, opacity = 0.06, wobble = 0.05})
return coat
