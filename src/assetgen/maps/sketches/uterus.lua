-- One huge cavern that winds inward like a shell. Three times it swells into a nave, and narrows again.
cave{
  seed = 37, extent = {1152, 1152}, cell = 1.5,
  swells = {size = 90, depth = 4.5}, cobbles = {size = 20, depth = 1.6}, ridges = {size = 105, depth = 3.2},
  polyps = {size = 46, depth = 9},
}

-- The point at a share of the way in, and some distance outward from the middle of the cavern.
local function spiral(share, outward)
  local angle = 2.2 + share * 3.85 * math.pi
  local radius = 492 - 400 * share + outward
  return 590 + radius * math.cos(angle), 560 - radius * math.sin(angle)
end

local function breadth(share)
  return math.sin(math.pi * math.min(1, (share * 3.3 + 0.08) % 1.1)) ^ 2
end

local function elevation(share)
  return 22 * math.sin(share * 17)
end

local cavern = {pleats = {depth = 5, period = 58}}
for step = 0, 44 do
  local share = step / 44
  local x, z = spiral(share, 0)
  cavern[#cavern + 1] = {x, z, elevation(share), 36 + 48 * breadth(share), 27 + 25 * breadth(share)}
end
passage(cavern)

-- Colonnades stand in the naves.
for step = 2, 50 do
  local share = step / 54
  if breadth(share) > 0.45 then
    local x, z = spiral(share, (step % 2 == 0 and 1 or -1) * (24 + 14 * math.sin(step * 2.4)))
    pillar{x, z, 5 + 2 * math.sin(step * 1.7)}
  end
end

-- Glands open off the outer wall, into the corners.
local function gland(share, x, z)
  local mouthX, mouthZ = spiral(share, 20)
  local level = elevation(share)
  passage{
    {mouthX, mouthZ, level, 19, 17}, {(mouthX + x) / 2, (mouthZ + z) / 2, level - 8, 16, 15},
    {x, z, level - 14, 34, 24},
    pleats = {depth = 3, period = 17},
  }
end
gland(0.143, 165, 985)
gland(0.272, 960, 925)
gland(0.402, 925, 225)

local x, z = spiral(1, 0)
passage{{x, z, elevation(1), 62, 38}, pleats = {depth = 4, period = 30, around = 5}}
