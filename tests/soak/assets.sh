#!/usr/bin/env bash
# Runs every generator on an empty copy of the tree, and compares what it makes with what is committed.
# Usage: assets.sh FOLDER OF THE PROGRAMS
set -euo pipefail

root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
made=$(mktemp -d)
trap 'rm -rf "$made"' EXIT
ln -s "$root/src" "$made/src"
for generator in "$1"/assetgen_*; do "$generator" "$made" >/dev/null; done

rm "$made/src"
cd "$made"
failed=0
while IFS= read -r -d '' file; do
  cmp -s "$file" "$root/$file" && continue
  # A picture may be compressed another way, and a few heights of a map may round the other way.
  if [[ $file == *.png ]] && compare -metric AE -fuzz 2 "$file" "$root/$file" null: 2>/dev/null; then continue; fi
  echo "assets: $file is not what its generator makes" >&2
  failed=1
done < <(find . -type f -print0)
for file in $(git -C "$root" ls-files sound texture model/mayari model/obstacles); do
  [[ -f $file ]] || { echo "assets: no generator makes $file" >&2 && failed=1; }
done
((failed)) || echo "assets: the generators make all $(find . -type f | wc -l) committed files"
exit "$failed"
