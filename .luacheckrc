std = "lua54"
max_line_length = 120
read_globals = { "gr" }
include_files = { "model/**/*.lua", "src/**/*.lua", "tests/**/*.lua" }

local voyage = {
  "level", "cave", "flow", "water", "tissue", "start", "passage", "ovum", "checkpoint", "fighter", "racer",
  "neutrophil", "antibody", "macrophage", "glucose", "zinc", "mutation", "acid", "mucus", "message", "ornament",
  "rivals", "caster", "swarm", "secret", "atp", "mover", "squeeze", "valve", "plug", "gate", "jet", "shortcut", "gland",
  "lamp", "tide",
}
files["model/levels/voyage"].read_globals = voyage
files["model/addons/coral"].read_globals = voyage
files["model/levels/mayari"].read_globals = {
  "title", "look", "farewell", "ending", "origin", "sea", "ground", "crag", "water", "path", "island", "upland",
  "lantern", "plant", "bramble", "door", "bridge", "stairs", "blossom", "moonstone", "sunflower", "rock", "rockery",
  "statue", "tree", "shard", "portal", "raft", "pillar", "sunstele", "moonstele", "dial", "whale", "puffer", "swan",
}
files["**/*_sketch.lua"].read_globals = { "pillar", "basin" }
files["**/*addon.lua"].read_globals = { "addon" }
files["src/assetgen/maps/sketches"].read_globals = { "cave", "passage", "pillar", "basin" }
