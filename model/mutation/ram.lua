-- A ridged helmet.
local helmet = gr.lathe('helmet', {{0.45, 0.35}, {0.72, 0.4}, {0.5, 0.62}, {0.5, 0.74}, {0.3, 0.98}, {0, 1.35}},
  {detail = 16})
helmet:scale(1, 0.78, 1); helmet:rotate('x', -90)
helmet:set_material(gr.membrane{diffuse = {0.6, 0.5, 0.3}, specular = {1, 0.9, 0.7}, shininess = 30,
  glow = {0.25, 0.18, 0.06}, rim = {1, 0.8, 0.4}})
return helmet
