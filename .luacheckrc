std = "lua54"
max_line_length = 120
read_globals = { "gr" }
include_files = { "model/**/*.lua", "src/**/*.lua", "tests/**/*.lua" }

local voyage = {
  "level", "cave", "flow", "water", "tissue", "start", "passage", "ovum", "checkpoint", "fighter", "racer",
  "neutrophil", "antibody", "macrophage", "glucose", "zinc", "mutation", "acid", "mucus", "message", "ornament",
}
files["model/levels/voyage"].read_globals = voyage
files["model/addons/coral"].read_globals = voyage
files["**/*_sketch.lua"].read_globals = { "pillar", "basin" }
files["**/*addon.lua"].read_globals = { "addon" }
files["src/assetgen/maps/sketches"].read_globals = { "cave", "passage", "pillar", "basin" }
