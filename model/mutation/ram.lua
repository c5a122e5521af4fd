-- A ridged helmet.
local helmet = gr.lathe('helmet', {{0.5, 0.12}, {0.68, 0.2}, {0.5, 0.42}, {0.52, 0.54}, {0.32, 0.78}, {0, 1.2}})
helmet:scale(1, 0.78, 1); helmet:rotate('x', -90)
helmet:set_material(gr.membrane{diffuse = {0.6, 0.5, 0.3}, specular = {1, 0.9, 0.7}, shininess = 30,
  glow = {0.25, 0.18, 0.06}, rim = {1, 0.8, 0.4}, opacity = 0.85})
return helmet
