-- A long needle on the nose.
local needle = gr.lathe('needle', {{0.15, 0.7}, {0.07, 1.2}, {0.05, 2.2}, {0.13, 2.45}, {0, 3.3}},
  {detail = 6, rings = 1})
needle:rotate('x', -82)
needle:set_material(gr.membrane{diffuse = {0.4, 0.5, 0.45}, glow = {0.5, 0.85, 0.7}, rim = {0.5, 0.5, 0.5}})
return needle
