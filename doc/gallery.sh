#!/usr/bin/env bash
# gallery.sh ZYGOTE: makes the README's pictures from the real game, with the autopilot playing.
set -euo pipefail
if [[ ${2:-} != --in-xvfb ]]; then
  exec xvfb-run -a -s '-screen 0 1280x720x24' bash "$0" "$1" --in-xvfb
fi
zygote=$(readlink -f "$1")
images=$(dirname "$(readlink -f "$0")")/images
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export SDL_AUDIODRIVER=dummy XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch

# still NAME GAME LEVEL TICKS
still() { printf 'game %s\nlevel %s\nwait %s\nscreenshot %s.png\n' "$2" "$3" "$4" "$1"; }

# Drawn at twice the size and scaled down, so that the edges survive JPEG.
{
  printf 'autopilot on\nquality high\nmotionblur off\nrenderscale 2\n'
  still outset voyage outset 2450
  still sea voyage sea 3000
  still valves voyage valves 5900
  still maw voyage maw 5700
  still corona voyage corona 4150
  still obstacles obstacles blown-away 1850
  still mayari mayari canyon 40
} | "$zygote" --windowed -w 1280 -h 720 --exec -

"$zygote" --seed 1 --quality medium &
title=$!
sleep 6
xwd -root -silent | convert xwd:- title.png
kill "$title"
wait "$title"

for picture in *.png; do
  convert "$picture" -strip -quality 86 "$images/gallery-${picture%.png}.jpg"
done

{
  printf 'autopilot on\nhud off\nquality medium\nrenderscale 2\nwait 2330\n'
  for frame in $(seq -w 48); do printf 'wait 4\nscreenshot frame%s.png\n' "$frame"; done
} | "$zygote" --windowed -w 480 -h 270 --exec -
convert -delay 7 frame*.png -dither None -colors 160 -layers optimize "$images/gallery-swim.gif"
