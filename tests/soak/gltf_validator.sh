#!/usr/bin/env bash
# Exports every model with keyedit, and has Khronos's validator check each file. It needs node and npm, and fetches
# the npm package gltf-validator into a temporary folder.
# Usage: gltf_validator.sh [FOLDER OF THE PROGRAMS]
set -euo pipefail

root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../..
keyedit=$(readlink -f "${1:-$root/build-test/bin}")/keyedit
if ! command -v npm >/dev/null; then
  echo "gltf_validator.sh: this check needs node and npm (Debian: apt-get install nodejs npm)" >&2
  exit 1
fi
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
npm install --silent --no-audit --no-fund --prefix . gltf-validator@2.0.0-dev.3.10

for model in "$root"/model/*.lua "$root"/tests/scene/models/*.lua; do
  keys=()
  [[ -f ${model%.lua}.key ]] && keys=("${model%.lua}.key")
  "$keyedit" "$model" "${keys[@]}" --export "$(basename "$model" .lua).glb"
done

node - ./*.glb <<'SCRIPT'
const { readFileSync } = require('fs');
const { validateBytes } = require('gltf-validator');
for (const file of process.argv.slice(2)) {
  validateBytes(new Uint8Array(readFileSync(file))).then(({ issues }) => {
    console.log(`${file}: ${issues.numErrors} errors, ${issues.numWarnings} warnings`);
    for (const issue of issues.messages.filter((message) => message.severity <= 1)) {
      console.log(`  ${issue.pointer}: ${issue.message}`);
    }
    if (issues.numErrors > 0) process.exitCode = 1;
  });
}
SCRIPT
