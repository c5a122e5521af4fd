#!/usr/bin/env bash
# tidy.sh BUILD SOURCE...: runs clang-tidy on sources that are compiled with the same flags.
#
# Most of clang-tidy's time goes on library headers, so the sources are first tried as one unit, which reads those
# once. If that fails, perhaps only because two files use one private name, each file is judged by itself.
set -euo pipefail
tidy=(clang-tidy -p "$1" --quiet --extra-arg=-fno-caret-diagnostics)
sources=("${@:2}")

others=()
for source in "${sources[@]:1}"; do others+=("--extra-arg=-include$PWD/$source"); done
if ((${#others[@]})); then
  "${tidy[@]}" --checks=-bugprone-suspicious-include "${others[@]}" "${sources[0]}" &>/dev/null && exit
  echo "tidy: going through $(dirname "${sources[0]}") a file at a time" >&2
fi
"${tidy[@]}" "${sources[@]}"
