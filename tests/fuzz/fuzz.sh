#!/usr/bin/env bash
# fuzz.sh BUILD [SECONDS]: feeds each parser for that long, starting from the project's own files.
# What it learns, and any input that breaks a parser, is kept in BUILD/corpus.
set -euo pipefail
build=$(realpath "$1")
seconds=${2:-60}
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

feed() {
  local corpus=$build/corpus/$1
  mkdir -p "$corpus"
  cp "${@:2}" "$corpus"
  echo "fuzzing $1"
  ZYGOTE_FUZZ_TARGET=$1 "$build/bin/fuzz_parsers" "$corpus" -max_total_time="$seconds" -timeout=30 -max_len=20000 \
    -artifact_prefix="$corpus-" -verbosity=0 -print_funcs=0 -print_final_stats=1
}

feed keys model/*.key tests/scene/models/*.key
feed model model/*.lua tests/scene/models/*.lua
feed map texture/mutation/*.png
feed settings tests/session/samples/*.cfg
feed progress tests/session/samples/*.json
feed ghost tests/session/samples/*.ghost
feed recording tests/session/samples/recording-*.txt
feed console tests/fuzz/commands.txt
feed manifest model/levels/*/addon.lua
feed sketch model/addons/coral/reef_sketch.lua
feed checked model/addons/coral/{reef,rapids}.lua
(cd model/addons && zip -0qr "$build/coral.zip" coral)
feed pack "$build/coral.zip"
feed fields model/levels/voyage/*.lua
feed level model/levels/voyage/*.lua
feed course model/levels/obstacles/*.course
feed valley model/levels/mayari/*.lua
