#!/usr/bin/env bash
# distros.sh [SUITE...]: in a fresh Debian of each suite, oldest first, does what a newcomer does with the last commit:
# `./run` and `./run test`. Then, in a bare copy, it tries the first suite's tarball and this suite's .deb. Needs root.
set -euo pipefail

root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
suites=("$@")
(($#)) || suites=(bookworm trixie)
work=$(mktemp -d -p /var/tmp zygote-distros.XXXXXX)
trap 'rm -rf --one-file-system "$work"' EXIT

# inside ROOT COMMANDS: the mounts last only as long as the commands.
inside() {
  # shellcheck disable=SC2016
  unshare --mount bash -ec 'mount -t proc proc "$1/proc"; mount --rbind /dev "$1/dev"; exec chroot "$@"' inside "$1" \
    env -i HOME=/root PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive "JOBS=${JOBS:-}" \
    bash -euo pipefail -c "cd /zygote; $2" </dev/null
}

install='apt-get update -qq; apt-get install -y -qq --no-install-recommends >/dev/null'

# plays PROGRAM: commands that draw a frame with text in a window. Any warning, such as of a missing font, fails.
plays() {
  echo "echo status >/tmp/script; xvfb-run -a env SDL_AUDIODRIVER=dummy $1 --windowed --exec /tmp/script 2>/tmp/errors |
    grep '\"gl_errors\":0' >/dev/null; ! grep zygote: /tmp/errors || exit 1"
}

for suite in "${suites[@]}"; do
  full=$work/$suite
  bare=$work/$suite-bare
  debootstrap --variant=minbase "$suite" "$full" >"$work/log" || { tail "$work/log" >&2 && exit 1; }
  mkdir "$full/zygote"
  git -c "safe.directory=$root" -C "$root" archive HEAD | tar -x -C "$full/zygote"
  cp -a "$full" "$bare"

  inside "$full" "./run --version; bash tests/systems/replay.sh ./zygote; ./run package; ./run test; $(plays ./run)"

  [[ -e $work/zygote.tar.gz ]] || cp "$full"/zygote/build/packages/*.tar.gz "$work/zygote.tar.gz"
  mkdir "$bare/opt/any where"
  tar -xf "$work/zygote.tar.gz" -C "$bare/opt/any where" --strip-components=1
  cp "$full"/zygote/build/packages/*.deb "$bare/zygote/zygote.deb"
  # Before Xvfb is installed, since it brings libraries of its own.
  inside "$bare" "$install libsdl2-2.0-0 libgl1 libgl1-mesa-dri
    bash tests/systems/replay.sh '/opt/any where/bin/zygote'
    '/opt/any where/bin/keyedit' --bake >/dev/null
    $install xvfb xauth; $(plays "'/opt/any where/bin/zygote'")
    $install ./zygote.deb; $(plays zygote); keyedit --bake >/dev/null"
  rm -rf --one-file-system "$full" "$bare"
  echo "distros: $suite plays, passes its tests, runs the tarball from ${suites[0]}, and installs its own .deb"
done
