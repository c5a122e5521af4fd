#!/usr/bin/env bash
# Usage: libraries.sh FOLDER. Builds the libraries for Windows from Debian's source packages, into FOLDER/prefix.
# Each is built once: remove its file from FOLDER/built to have it built again.
set -euo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
mkdir -p "$1"/{apt/lists/partial,built,downloads,logs,prefix/licences}
work=$(realpath "$1")
prefix=$work/prefix
jobs=${JOBS:-$(nproc)}
export WINDOWS_PREFIX=$prefix

# apt, with a list of its own that has the sources of the Debian archives which this system already uses.
apt_options=(-o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=-
  -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt")
lists_are_fresh=false
update_lists() {
  # shellcheck disable=SC2016  # These are apt's variables.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' 'Component: main' \
    'Identifier: Packages' | sort -u >"$work/apt/sources.list"
  apt-get "${apt_options[@]}" update -qq
}

# Sets `version` to the newest that the archive can supply, and unpacks that into `source`.
fetch() {
  local versions
  mapfile -t versions < <(apt-cache "${apt_options[@]}" showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -ruV)
  for version in "${versions[@]}"; do
    if (cd "$work/downloads" && apt-get "${apt_options[@]}" source --only-source --download-only -qq "$1=$version"); then
      dpkg-source --no-copy -x "$work/downloads/$1_${version#*:}.dsc" "$source"
      return
    fi
  done
  echo "apt cannot fetch the source of $1"
  return 1
}

# with_cmake FOLDER LEVEL [OPTION...]. As in the game, no multiply and add are fused.
with_cmake() {
  local flags="$2 -DNDEBUG -w -ffp-contract=off"
  cmake -S "$1" -B "$source/.build" -G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_INSTALL_PREFIX="$prefix" \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="$flags" -DCMAKE_CXX_FLAGS_RELEASE="$flags" \
    -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:3}"
  cmake --build "$source/.build" --parallel "$jobs" --target install -- -k 0
}

own_build() { with_cmake "$source" "$@"; }
recipe() { with_cmake "$here/recipes" "$1" -DPACKAGE="$package" -DSOURCE="$source" -DVERSION="$version"; }

sdl() {
  own_build -O2 -DSDL_{SHARED,TEST,RENDER_D3D,VULKAN,OPENGLES,LOCALE}=OFF -DSDL2_DISABLE_SDL2MAIN=ON -DSDL_STATIC=ON
  # The programs have a main of their own, and choose their own subsystem.
  sed -i -E 's/ *(-Dmain=SDL_main|-lmingw32|-lSDL2main|-mwindows)//g' "$prefix/lib/pkgconfig/sdl2.pc"
}

sdl_mixer() {
  own_build -O2 -DSDL2MIXER_{SAMPLES,VENDORED,VORBIS_VORBISFILE_SHARED,CMD,FLAC,MOD,MP3,MIDI,OPUS}=OFF \
    -DSDL2MIXER_VORBIS=VORBISFILE
  # Its build leaves this out for a static library.
  printf '%s\n' 'Name: SDL2_mixer' 'Description: SDL2_mixer' "Version: ${version%%[+-]*}" 'Requires: sdl2 vorbisfile' \
    "Libs: -L$prefix/lib -lSDL2_mixer" >"$prefix/lib/pkgconfig/SDL2_mixer.pc"
}

expat() {
  # Debian's patches take this for a number, as it is in the autotools build.
  sed -i 's/^#cmakedefine XML_DTD$/& 1/' "$source/expat/expat_config.h.cmake"
  with_cmake "$source/expat" -O1 -DEXPAT_{SHARED_LIBS,BUILD_TOOLS,BUILD_EXAMPLES,BUILD_TESTS,BUILD_DOCS}=OFF
}

fontconfig() {
  cd "$source"
  # Debian's patches are to its settings files, which the programs don't use. They must not set off automake.
  find . -exec touch -r configure {} +
  PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig \
    ./configure --host=x86_64-w64-mingw32 --prefix="$prefix" --disable-{shared,docs,nls,dependency-tracking} --enable-static \
    CC=x86_64-w64-mingw32-gcc-posix CFLAGS='-O1 -w -DXML_STATIC' PYTHON=python3
  make -C src -j "$jobs" install
  make -C fontconfig install
}

# library PACKAGE COMMAND...
library() {
  package=$1 source=$work/sources/$1
  [[ ! -e $work/built/$package ]] || return 0
  echo "windows: building $package" >&2
  $lists_are_fresh || update_lists
  lists_are_fresh=true
  rm -rf "$source"
  mkdir -p "$work/sources"
  trap 'tail -n 30 "$work/logs/$package" >&2' EXIT
  (
    fetch "$package"
    "${@:2}"
    cp "$source/debian/copyright" "$prefix/licences/$package.txt"
    echo "$version" >"$work/built/$package"
  ) >"$work/logs/$package" 2>&1
  trap - EXIT
  rm -rf "$source"
}

# These are only headers, so the ones installed for Linux serve.
for package in libglm-dev nlohmann-json3-dev libcli11-dev libutfcpp-dev libstb-dev; do
  [[ ! -e $work/built/$package ]] || continue
  dpkg-query --listfiles "$package" | sed -nE 's,^/usr/(include/|share/cmake/),\1,p' |
    tar -C /usr --no-recursion -cT - | tar -C "$prefix" -x
  cp "/usr/share/doc/$package/copyright" "$prefix/licences/$package.txt"
  dpkg-query -W -f '${Version}\n' "$package" >"$work/built/$package"
done

library fmtlib own_build -O2 -DFMT_{DOC,TEST}=OFF
library lua5.4 recipe -O2
library bullet recipe -O2
library assimp recipe -O1
library libsdl2 sdl
library libogg own_build -O2 -DINSTALL_DOCS=OFF
library libvorbis own_build -O2
library libsdl2-mixer sdl_mixer
library glew recipe -O1
library imgui recipe -O1
library giflib recipe -O2
library utf8proc recipe -O2
library libpng1.6 own_build -O2 -DPNG_{SHARED,TESTS,EXECUTABLES}=OFF
library libzip own_build -O1 -DENABLE_{BZIP2,LZMA,ZSTD,OPENSSL,GNUTLS,MBEDTLS,COMMONCRYPTO,WINDOWS_CRYPTO}=OFF \
  -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
library freetype own_build -O2 -DFT_REQUIRE_ZLIB=ON -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON
library expat expat
library fontconfig fontconfig
library googletest own_build -O0
