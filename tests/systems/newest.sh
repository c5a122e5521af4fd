#!/usr/bin/env bash
# Builds both programs with conda-forge's newest compilers and libraries, as a rolling distribution has them, and runs
# the windowless tests. Those include the recordings' hashes. Clang builds only the programs, and checks those hashes.
set -euo pipefail

root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
work=$root/build-newest
jobs=${JOBS:-$(nproc)}
packages=(gxx_linux-64 clangxx cmake make pkg-config sdl2 sdl2_mixer glew libgl-devel libpng lua=5.4 glm bullet-cpp assimp
  freetype fontconfig imgui cli11 fmt nlohmann_json libvorbis utfcpp libzip gtest rapidcheck xorg-libx11 xorg-xorgproto expat
  libutf8proc giflib zlib)

if ! command -v micromamba >/dev/null; then
  echo "newest: this needs micromamba, from https://mamba.readthedocs.io" >&2
  exit 1
fi
verb=create
[[ ! -d $work/env ]] || verb=install
micromamba "$verb" --yes --quiet --prefix "$work/env" --override-channels --channel conda-forge "${packages[@]}"
# conda-forge has no stb. It is copied, so that no other header of the system's comes with it.
install -D /usr/include/stb/stb_image.h "$work/env/include/stb_image.h"

inside() { env "PATH=$work/env/bin:$PATH" "PKG_CONFIG_LIBDIR=$work/env/lib/pkgconfig:$work/env/share/pkgconfig" "$@"; }

# build FOLDER C_COMPILER CXX_COMPILER [CMAKE ARGS]
build() {
  local tools
  tools=$work/env/bin/$(uname -m)-conda-linux-gnu
  inside "CC=$tools-$2" "CXX=$tools-$3" cmake -S "$root" -B "$work/$1" --log-level=WARNING -DZYGOTE_WERROR=ON \
    "-DCMAKE_PREFIX_PATH=$work/env" "-DCMAKE_FIND_ROOT_PATH=$work/env" -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY "${@:4}"
  inside cmake --build "$work/$1" --parallel "$jobs" --target zygote keyedit
}

build gcc gcc g++ -DZYGOTE_TESTS=ON
inside cmake --build "$work/gcc" --parallel "$jobs" --target windowless_tests
inside ctest --test-dir "$work/gcc" --parallel "$jobs" --output-on-failure --no-tests=error -L windowless

# CMake learns from GCC where conda-forge keeps the C library, but not from Clang.
build clang clang clang++ "-DCMAKE_LIBRARY_PATH=$work/env/$(uname -m)-conda-linux-gnu/sysroot/usr/lib"
bash "$root/tests/systems/replay.sh" "$work/clang/bin/zygote"

micromamba list --prefix "$work/env" | grep -E '^ *(gxx_linux-64|clangxx|cmake|sdl[23]|imgui|fmt|assimp|glm|lua|bullet-cpp) '
