#!/usr/bin/env bash
# replay.sh PROGRAM: the sample recordings must each end in a win, and the voyage's with the hash of every other build.
set -euo pipefail

recordings=$(dirname "${BASH_SOURCE[0]}")/../e2e/recordings
for recording in "$recordings"/*.txt; do
  name=$(basename "$recording" .txt)
  hash=$(sed -n "s/.*\"$name\": \"\(.*\)\".*/\1/p" "$recordings/hashes")
  ending=$({ cat "$recording" && echo status; } | "$1" --headless 2>&1)
  if [[ $ending != *"\"state\":\"won\",\"hash\":\"$hash"* ]]; then
    echo "replay: $name should have been won${hash:+ with the hash $hash}: ${ending:0:400}" >&2
    exit 1
  fi
done
echo "replay: $1 plays every sample recording to its end"
