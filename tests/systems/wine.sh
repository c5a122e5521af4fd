#!/usr/bin/env bash
# wine.sh BUILD [CHECK...]: tries the Windows build under Wine, as a user called "Игры é" who has unzipped it into a
# folder of that name. With no CHECK, all of them. Logs and screenshots are left in BUILD/checks.
set -euo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
root=$(realpath "$here/../..")
build=$(realpath "$1")
checks=("${@:2}")
((${#checks[@]})) || checks=(package terminal recordings addon games saves editor fatal scale windowless lint)

name='Игры é'
export USER=$name LC_ALL=C.UTF-8 WINEPREFIX=$build/wine WINEDEBUG=-all SDL_AUDIODRIVER=dummy
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset WAYLAND_DISPLAY
work=$build/checks
saves="$WINEPREFIX/drive_c/users/$name/AppData/Roaming/zygote"
installed="$WINEPREFIX/drive_c/$name"
small=(--windowed -w 640 -h 360 --quality low)

fail() {
  echo "wine: $check: $*" >&2
  exit 1
}

# expect TEXT WANTED
expect() { [[ $1 == *"$2"* ]] || fail "expected '$2' in: ${1:0:600}"; }

eventually() {
  local deadline=$((SECONDS + 120))
  until "$@"; do
    ((SECONDS < deadline)) || fail "gave up waiting for: $*"
    sleep 0.3
  done
}

zygote() { timeout 600 wine "$installed/zygote.exe" "$@"; }
keyedit() { timeout 600 wine "$installed/keyedit.exe" "$@"; }

# SDL may make a window, discard it and make another.
focus() {
  window=$(xdotool search --onlyvisible --limit 1 --name "$1") && xdotool windowfocus --sync "$window"
} 2>/dev/null

# start TITLE COMMAND...: what it prints goes to `log`.
start() {
  log=$work/$check.log
  "${@:2}" </dev/null >"$log" 2>&1 &
  program=$!
  eventually focus "$1"
}

has_more_answers() { (($(grep -c '"tick"' "$log") > $1)); }

# ask [COMMAND...]: types them and `status` into the game's console, and sets `status` to the answer.
ask() {
  local before line
  before=$(grep -c '"tick"' "$log" || true)
  xdotool key grave
  for line in "$@" status; do
    xdotool type -- "$line"
    xdotool key Return
  done
  xdotool key grave
  eventually has_more_answers "$before"
  status=$(grep '"tick"' "$log" | tail -n 1)
}

# At the credits, most keys exit.
has_left() { ! kill -0 "$program" 2>/dev/null || { xdotool key x && false; }; }

quit() {
  xdotool key grave type quit
  xdotool key Return
  eventually has_left
  wait "$program" || fail "it ended with status $?: $(tail -n 5 "$log")"
}

is_picture() { (($(identify -format %k "$1") > 500)); }

photograph() { xwd -silent -id "$window" | convert xwd:- "$work/$1.png" && is_picture "$work/$1.png"; }

check_package() {
  (($(stat -c %s "$zip") < 80000000)) || fail "the zip is over 80 MB"
  local file headers
  for file in fonts/{Quicksand-Bold,DejaVuSans}.ttf licences/{libsdl2,assimp,fonts-quicksand}.txt; do
    [[ -s $installed/$file ]] || fail "there is no $file"
  done
  local own='advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|opengl32|setupapi|shell32|user32|version|winmm'
  for file in zygote.exe keyedit.exe; do
    headers=$(x86_64-w64-mingw32-objdump -p "$installed/$file")
    expect "$headers" '(Windows GUI)'
    ! grep 'DLL Name' <<<"$headers" | grep -viE " ($own)\.dll" || fail "$file needs a library that Windows lacks"
    expect "$(wrestool --list "$installed/$file")" type=group_icon
    expect "$(wrestool -x --raw --type=16 "$installed/$file" | tr -d '\0')" "ProductVersion$version"
  done
}

check_terminal() {
  local program code=0 said
  for program in {zygote,keyedit}.{exe,com}; do expect "$(wine "$installed/$program" --version)" "$version"; done
  [[ $(printf 'echo %s\r\n' "$name" | wine "$installed/zygote.com" --headless) == "$name" ]] || fail "a pipe changes text"
  said=$(wine "$installed/zygote.com" --check "$name 𝄞.lua" 2>&1) || code=$?
  expect "$code $said" "1 zygote: $name 𝄞.lua"
  # Wine makes a console of a pseudo-terminal.
  # shellcheck disable=SC2016  # The inner shell expands this.
  for program in zygote.{exe,com}; do
    code=0
    said=$(PROGRAM=$installed/$program script -qec 'wine "$PROGRAM" --check Игры.lua' /dev/null </dev/null) || code=$?
    expect "$code" 1
    expect "$said" Игры.lua
  done
}

check_recordings() {
  printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$installed/zygote.exe" >"$work/zygote"
  chmod +x "$work/zygote"
  bash "$here/replay.sh" "$work/zygote"
}

check_addon() {
  mkdir -p "$work/pack"
  cp "$root/model/levels/obstacles/first-steps.course" "$work/pack/Шаги é.course"
  echo 'addon{levels = {"Шаги é.course"}}' >"$work/pack/addon.lua"
  (cd "$work/pack" && zip -qr "../$name.zip" .)
  expect "$(zygote --install "$name.zip")" "Installed $name"
  [[ -f "$saves/addons/$name/Шаги é.course" ]] || fail "the pack is not under %APPDATA%"
  local play=$'autopilot on\nwaitend 20000\nstatus'
  expect "$(zygote --headless --level "$name/Шаги é" --record "$name.txt" <<<"$play")" '"state":"won"'
  zygote --headless --replay "$name.txt"
  # And one that is only dropped into the folder.
  cp "$name.zip" "$saves/addons/Ещё.zip"
  expect "$(zygote --headless --level "Ещё/Шаги é" <<<"$play")" '"state":"won"'
  # And one that is dropped on the program.
  cp "$name.zip" Третий.zip
  start '^Zygote' zygote "${small[@]}" Третий.zip
  ask
  quit
  [[ -f "$saves/addons/Третий/Шаги é.course" ]] || fail "the dropped pack was not installed"
}

field() { grep -oE "\"$1\":(\[[^]]*\]|[^,}]*)" <<<"$status" | head -n 1; }

# moves_with KEY FIELD: whether holding the key changes that field of the status.
moves_with() {
  local before
  before=$(field "$2")
  xdotool keydown "$1" sleep 1 keyup "$1"
  ask
  [[ $(field "$2") != "$before" ]]
}

check_games() {
  local game
  local -A keys=([voyage]=w [obstacles]=d [mayari]=w)
  for game in voyage obstacles mayari; do
    start '^Zygote' zygote "${small[@]}" --game "$game" --record "$game.txt"
    ask
    expect "$status" "\"game\":\"$game\""
    eventually moves_with "${keys[$game]}" position
    sleep 1  # The console slides away.
    eventually photograph "$game"
    xdotool key F12
    ask
    quit
    grep -qE '^(hold|axis) ' "$game.txt" || fail "$game did not hear the key"
    zygote --headless --replay "$game.txt"
    ! grep warning "$log" || fail "$game gave a warning"
  done
  local shots=("$saves"/screenshots/*.png)
  ((${#shots[@]} == 3)) || fail "F12 did not save each picture"
  is_picture "${shots[0]}" || fail "F12 saved a blank picture"
}

continues() { ask && [[ $status == *'"level":"labyrinth"'* ]]; }

check_saves() {
  local samples=$root/tests/session/samples kept
  mkdir -p "$saves"
  cp "$samples/progress-2.json" "$saves/progress.json"
  grep -v consolekeys "$samples/settings-1.cfg" >"$saves/settings.cfg"
  start '^Zygote' zygote "${small[@]}"
  ask
  eventually photograph title
  xdotool key Return
  eventually continues
  ask 'musicvolume 0.8' 'game obstacles'
  quit
  for kept in 'musicvolume 0.8' 'difficulty hard' 'shadows volume'; do expect "$(cat "$saves/settings.cfg")" "$kept"; done
  ! cmp -s "$samples/progress-2.json" "$saves/progress.json" || fail "progress was not saved"
  for kept in 'Wren Stillwater' 18446744073709551615 18250 118.25 labyrinth endless-3; do
    expect "$(cat "$saves/progress.json")" "$kept"
  done
  ! grep warning "$log" || fail "a Linux player's files gave a warning"
}

is_saved() { xdotool key ctrl+shift+a sleep 1 key 5 sleep 1 key ctrl+s sleep 1 && grep -q ' step$' "$name.key"; }

check_editor() {
  cp "$root/model/sperm.key" "$name.key"
  start keyedit keyedit "C:\\$name\\model\\sperm.lua" "$name.key"
  eventually photograph keyedit
  eventually is_saved
  xdotool key q
  wait "$program" || fail "it ended with status $?"
  keyedit "C:\\$name\\model\\sperm.lua" "$name.key" --export "$name.glb"
  [[ $(head -c 4 "$name.glb") == glTF ]] || fail "the export is not glTF"
}

has_box() { focus '^Zygote$' && eval "$(xdotool getwindowgeometry --shell "$window")" && ((HEIGHT < 300)); }

check_fatal() {
  local code=0 said
  export MESA_GL_VERSION_OVERRIDE=2.1
  said=$(zygote "${small[@]}" 2>&1) || code=$?
  expect "$code $said" '1 zygote: OpenGL 3.3 is not available'
  # As by a double click, with no standard streams. The box is smaller than the window, and waits for a key.
  wine start /wait /unix "$installed/zygote.exe" "${small[@]}" </dev/null &>/dev/null &
  program=$!
  eventually has_box
  sleep 1
  photograph fatal || true
  xdotool key Return
  code=0
  wait "$program" || code=$?
  ((code == 1)) || fail "after the message box, the status is $code"
}

check_scale() {
  set_dpi() { wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d "$1" /f >/dev/null; }
  trap 'set_dpi 96' EXIT
  set_dpi 120
  zygote --windowed --quality low --game obstacles --exec - <<<'screenshot scale.png'
  expect "$(identify -format %wx%h scale.png)" 1600x900
}

check_windowless() {
  local failed=()
  # shellcheck disable=SC2016  # The inner shell expands these.
  mapfile -t failed < <(find "$build/bin" -name 'test_*.exe' -printf '%f\n' | xargs -P "${JOBS:-$(nproc)}" -n 1 \
    bash -c 'wine "$0/$1" --gtest_brief=1 </dev/null &>"$1.log" || echo "$1"' "$build/bin")
  grep -aE '^\[ +(PASSED|FAILED|SKIPPED)' test_*.log
  ((${#failed[@]} == 0)) || fail "${failed[*]} failed"
}

# The sources that `./run lint` can't compile.
check_lint() {
  local sources folder includes=()
  mapfile -t sources < <(find "$root/src" "$root/tests" -name '*_windows.cpp')
  for folder in "$(x86_64-w64-mingw32-g++-posix -print-file-name=include)"/c++{,/x86_64-w64-mingw32}; do
    includes+=("--extra-arg=-isystem$folder")
  done
  clang-tidy -p "$build" --quiet --extra-arg=-Qunused-arguments "${includes[@]}" "${sources[@]}"
}

rm -rf "$work"
mkdir -p "$work"
cd "$work"
Xvfb -displayfd 3 -screen 0 1680x1050x24 -nolisten tcp -noreset 3>display 2>xvfb.log &
xvfb=$!
# wineserver ends only the programs of this prefix.
trap 'wineserver --kill || true; kill "$xvfb"' EXIT
check=setup
eventually test -s display
DISPLAY=:$(<display)
export DISPLAY
mkdir -p "$WINEPREFIX"
wineserver --persistent
wineboot --init &>wineboot.log

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")
zip=$build/packages/zygote-$version-windows.zip
rm -rf "$installed"
unzip -q "$zip"
mv "zygote-$version-windows" "$installed"

for check in "${checks[@]}"; do
  rm -rf "$saves"
  ("check_$check")
  echo "wine: $check passed"
done
