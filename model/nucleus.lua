-- A nucleus of radius 1 with its chromosomes, for the ovum and the ending. It is white, and tinted by the game.
local root = gr.node('nucleus')
local envelope = gr.blob('envelope', 1)
envelope:set_material(gr.membrane{diffuse = {0.1, 0.1, 0.1}, glow = {0.1, 0.1, 0.1}, rim = {1.3, 1.3, 1.3},
  opacity = 0.3, wobble = 0.03})
root:add_child(envelope)

local chromosomes = gr.fused('chromosomes')
chromosomes:set_material(gr.membrane{diffuse = {0, 0, 0}, glow = {0.9, 0.9, 0.9}, opacity = 0.5})
root:add_child(chromosomes)
for i = 1, 7 do
  for side = -1, 1, 2 do
    local half = gr.lathe('chromatid', {{0, -0.3}, {0.07, -0.2}, {0.04, 0}, {0.07, 0.2}, {0, 0.3}},
      {detail = 4, rings = 1})
    half:rotate('y', 137.5 * i); half:rotate('x', 22 * i - 88); half:translate(0, 0, 0.55)
    half:rotate('z', 50 * i + 22 * side); chromosomes:add_child(half)
  end
end
return root
