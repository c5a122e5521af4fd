std = "lua54"
max_line_length = 120
read_globals = { "gr" }
include_files = { "model/**/*.lua", "src/**/*.lua", "tests/**/*.lua" }

files["model/levels/voyage"].read_globals = {
  "level", "cave", "flow", "water", "tissue", "start", "passage", "ovum", "checkpoint", "fighter", "racer",
  "neutrophil", "antibody", "macrophage", "glucose", "zinc", "mutation", "acid", "mucus", "message",
}
files["src/assetgen/maps/sketches"].read_globals = { "cave", "passage", "pillar", "basin" }
