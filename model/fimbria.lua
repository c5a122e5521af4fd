-- A feathery frond from the mouth of the oviduct, rooted at the origin and rising to y = 2.
local flesh = gr.membrane{diffuse = {0.36, 0.12, 0.18}, glow = {0.42, 0.12, 0.17}, rim = {1.7, 0.9, 0.85}}
local light = gr.membrane{diffuse = {0.2, 0.15, 0.1}, glow = {1.4, 0.95, 0.7}}

-- Hangs a node on a parent, in a material if one is given, and returns the node.
local function add(parent, node, material)
  if material then node:set_material(material) end
  parent:add_child(node)
  return node
end

-- A chain of joints NAME1, NAME2... that runs along +Z, and a last node to mark its tip.
local function limb(parent, name, links, length)
  local chain = {}
  for i = 1, links + 1 do
    chain[i] = i <= links and gr.joint(name .. i, {-60, 0, 60}, {-60, 0, 60}) or gr.node('tip')
    chain[i]:translate(0, 0, i == 1 and 0 or length / links)
    add(chain[i - 1] or parent, chain[i])
  end
  return chain
end

local LINKS, LENGTH, PAIRS = 10, 1.95, 3
local root = gr.node('fimbria')
local upright = add(root, gr.node('upright'))
upright:translate(0, -0.05, 0); upright:rotate('x', -90)

local chain = limb(upright, 'stem', LINKS, LENGTH)
add(upright, gr.strand('stem', chain, {0.07, 0.034, 0.027, 0.02, 0.014, 0.006}), flesh)

for link = 2, LINKS do
  local vane = add(chain[link], gr.fused('vane'))
  for pair = 1, PAIRS do
    local t = (link - 2 + pair / PAIRS) / (LINKS - 1)
    local length = 0.05 + 0.15 * math.sin(math.pi * t * (1.35 - 0.35 * t))
    for side = -1, 1, 2 do
      -- A barb is three pieces, each turned further toward the tip of the frond.
      local piece = add(vane, gr.node('barb'))
      piece:translate(0, 0, LENGTH / LINKS * pair / PAIRS); piece:rotate('x', 90)
      piece:rotate('z', side * (88 - 55 * t * t)); piece:rotate('x', pair % 2 * 10 - 24)
      for _, radii in ipairs{{0.008, 0.017}, {0.017, 0.013}, {0.013, 0.004}} do
        add(piece, gr.lathe('barb', {{radii[1], 0}, {radii[2], length * 1.03}}, {detail = 4, rings = 1}), flesh)
        piece = add(piece, gr.node('bend'))
        piece:translate(0, length, 0); piece:rotate('z', -17 * side)
      end
      add(piece, gr.blob('light', 0.013, {detail = 1}), light)
    end
  end
end
return root
