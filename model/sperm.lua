-- The player. It faces -Z, with its origin in its head; sperm.key beats its tail.
local skin = gr.membrane{diffuse = {0.05, 0.12, 0.2}, specular = {0.4, 0.5, 0.5}, shininess = 40,
  glow = {0, 0.07, 0.16}, rim = {0.55, 0.85, 1}, opacity = 0.25, wobble = 0.02}
local core = gr.membrane{diffuse = {0.1, 0.1, 0.1}, glow = {0.85, 1, 1}}
local enzyme = gr.membrane{diffuse = {0.1, 0.3, 0.2}, glow = {0, 0.25, 0.16}, rim = {0.05, 0.3, 0.15}, opacity = 0.5}
local engine = gr.membrane{diffuse = {0.35, 0.25, 0.1}, glow = {0.45, 0.28, 0.08}, rim = {0.4, 0.35, 0.2}}
local whip = gr.membrane{diffuse = {0.1, 0.1, 0.1}, glow = {0.3, 0.62, 0.85}, rim = {0.36, 0.3, 0.2}}

local root = gr.node('sperm')

-- A flattened teardrop of a part, from points {radius, distance ahead}.
local function part(name, profile, detail, material)
  local shape = gr.lathe(name, profile, {detail = detail, rings = 4})
  shape:scale(1, 0.75, 1); shape:rotate('x', -90); shape:set_material(material)
  root:add_child(shape)
end
part('head', {{0, -0.8}, {0.34, -0.52}, {0.56, 0.05}, {0.43, 0.65}, {0, 1.1}}, 32, skin)
part('nucleus', {{0, -0.25}, {0.25, 0.1}, {0, 0.5}}, 16, core)
part('acrosome', {{0.44, 0.42}, {0.33, 0.72}, {0, 1.02}}, 20, enzyme)

-- The midpiece is a coil of mitochondria.
local coil = {{0, -0.55}}
for turn = 1, 9 do
  coil[#coil + 1] = {(turn % 2 == 1 and 0.19 or 0.12) - 0.006 * turn, -0.55 - 0.085 * turn}
end
coil[#coil + 1] = {0, -1.42}
local midpiece = gr.lathe('midpiece', coil, {detail = 12, rings = 1})
midpiece:rotate('x', -90); midpiece:set_material(engine); root:add_child(midpiece)

local chain, parent = {}, root
for i = 1, 17 do
  chain[i] = i <= 16 and gr.joint('tail' .. i, {-45, 0, 45}, {-45, 0, 45}) or gr.node('tip')
  chain[i]:translate(0, 0, i == 1 and 1.25 or 0.29); parent:add_child(chain[i]); parent = chain[i]
end
local tail = gr.strand('tail', chain, {0.1, 0.065, 0.042, 0.024, 0.006})
tail:set_material(whip); root:add_child(tail)
return root
