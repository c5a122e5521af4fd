-- Each way that a joint can move, on joints whose own transforms are turned, mirrored and uneven. pulser.key moves it.
local root = gr.node('pulser')

local bell = gr.joint('bell', {-30, 0, 30}, {-30, 0, 30})
bell:set_range('z', {-360, 0, 360}); bell:set_range('stretch', {0.5, 1, 1.5}); bell:set_range('slide_z', {-1, 0, 1})
bell:translate(0, 1, 0); bell:rotate('y', 20); bell:scale(2, 2, 2); root:add_child(bell)
local dome = gr.lathe('dome', {{0, -0.2}, {1.4, -0.3}, {1.2, 0.6}, {0, 1.2}})
dome:rotate('x', -90); bell:add_child(dome)

local piston = gr.joint('the step', {0, 0, 0}, {-90, 0, 90})
piston:set_range('slide', {-2, 0.5, 2}); piston:set_range('stretch_y', {1, 1.25, 3})
piston:translate(1, 0, 1); piston:rotate('x', 40); piston:scale(-0.5, 0.3, 1); bell:add_child(piston)
piston:add_child(gr.blob('head', 0.5, {detail = 2}))

local chain = {}
for i = 1, 4 do
  chain[i] = i < 4 and gr.joint('arm' .. i, {-60, 0, 60}, {-60, 0, 60}) or gr.node('tip')
  if i < 4 then chain[i]:set_range('stretch_z', {0.5, 1, 2}) end
  chain[i]:translate(0, 0, 0.6); (chain[i - 1] or bell):add_child(chain[i])
end
bell:add_child(gr.strand('arm', chain, {0.2, 0.02}))
return root
