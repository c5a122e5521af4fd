#!/usr/bin/env bash
# Makes the .deb and the tarball, unpacks each in a temporary folder, and runs both programs from there.
# Usage: packages.sh [FOLDER OF THE PROGRAMS]
set -euo pipefail

root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../..
build=$(readlink -f "${1:-$root/build-test/bin}")/..
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cpack --config "$build/CPackConfig.cmake" -B packages >/dev/null

depends=$(dpkg-deb --field packages/*.deb Depends)
for package in libsdl2-2.0-0 libsdl2-mixer libglew liblua5.4 libpng libassimp libbullet fonts-dejavu-core; do
  if [[ $depends != *"$package"* ]]; then
    echo "packages.sh: the .deb doesn't depend on $package" >&2
    exit 1
  fi
done

mkdir 'from tar'
dpkg-deb --extract packages/*.deb 'from deb'
tar -xf packages/*.tar.gz -C 'from tar' --strip-components=1
for bin in 'from deb/usr/bin' 'from tar/bin'; do
  for game in voyage obstacles mayari; do
    printf 'autopilot on\nwaitend 30000\nstatus\n' | "$bin/zygote" --headless --game "$game" | grep '"state":"won"' >/dev/null
  done
  "$bin/keyedit" --bake | grep tail1 >/dev/null
  echo "$bin: the autopilot wins a level of each game, and keyedit bakes the swim cycle"
done
