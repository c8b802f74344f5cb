#!/usr/bin/env bash
# Plays the playground as a person would, with real key and mouse events under Xvfb.
# Each step waits until its effect shows in a saved scenario or on the screen, so a slow machine only takes longer.
set -euo pipefail
# shellcheck source=examples/support/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../examples/support/setup.sh"
cd "$root"

folder=${QUICKSWAP_BUILD_DIR:-build/ci-gcc}
work=build/playground-check
patience=120 # seconds for one step

CXX=g++ quietly configure "$folder"
quietly cmake --build "$folder" --target playground timeline --parallel "$jobs"
rm -rf "$work"
mkdir -p "$work"

started=()
stop() { if ((${#started[@]})); then kill "${started[@]}" 2>/dev/null || true; fi; }
trap 'stop; wait' EXIT

fail() {
  echo "playground: $1. Its output, saves and last screenshot are in $work" >&2
  exit 1
}

# await WHAT COMMAND...
await() {
  local what=$1 deadline=$((SECONDS + patience))
  shift
  until "$@"; do
    for process in "${started[@]}"; do
      kill -0 "$process" 2>/dev/null || fail "it, or Xvfb, ended before $what"
    done
    ((SECONDS < deadline)) || fail "gave up waiting for $what"
    sleep 0.05
  done
}

# ---- The saved scenario.

saves=0
await_save() {
  saves=$((saves + 1))
  scenario=$work/saves/playground-$saves.txt
  await "save $saves" grep -qF "Saved $scenario" "$work/messages"
}
save() { xdotool key F2 && await_save; }
ticks() { sed -n 's/^end //p' "$scenario"; }
has_line() { save && grep -qE "^[0-9.]+ $1" "$scenario"; }

# The swaps and attacks so far must be these, and no others. A held trigger counts once.
expected=()
has_events() {
  save
  [[ $(sed -nE 's/^[0-9]+ (ready |attacked |bare)/\1/p' "$scenario" | uniq) == "$(printf '%s\n' "${expected[@]}")" ]]
}
expect() {
  expected+=("$@")
  await "'$*'" has_events
}

last_held_tick() { sed -nE 's/^([0-9]+\.\.)?([0-9]+) hold$/\2/p' "$scenario" | tail -1; }
trigger_is_released() { save && (($(last_held_tick) < $(ticks) - 1)); }

# The panels look at the mouse once a frame, so a frame must part two clicks.
is_past() { save && (($(ticks) > $1)); }
await_frame() {
  save
  await "a frame" is_past "$(ticks)"
}
click_at() {
  await_frame
  xdotool mousemove "$1" "$2" click 1
}

# ---- The screen.

# pixels AREA COLOUR
pixels() {
  convert "$work/screen.png" -crop "$1" +repage -fuzz 10% -fill black +opaque "$2" -fuzz 0 -fill white +opaque black \
    -format '%[fx:round(mean * w * h)]' info:
}
fist() { pixels 260x170+680+500 '#e08750'; }
shows_scene() {
  import -silent -window root "$work/screen.png"
  local sky slime ready
  sky=$(pixels 1100x60+0+100 '#7a66a0')
  slime=$(pixels 700x160+210+280 '#55c060')
  ready=$(pixels 250x60+0+700 '#5fd68a')
  ((sky > 20000 && slime > 1000 && ready > 1000 && $(fist) > 1000))
}
shows_empty_hands() { import -silent -window root "$work/screen.png" && (($(fist) < 100)); }

# ---- With no display.

status=0
env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR timeout "$patience" "$folder/bin/playground" 2>"$work/messages" ||
  status=$?
((status == 1)) || fail "with no display its status was $status"
grep -q 'there is no display' "$work/messages" || fail "it did not say that there is no display"
grep -q 'examples/run timeline' "$work/messages" || fail "it did not point to timeline"

# ---- With one. Keys do not repeat (-r), so a late release adds no step.

Xvfb -displayfd 3 -screen 0 1440x900x24 -nolisten tcp -noreset -r 3>"$work/display" 2>"$work/xvfb" &
started+=($!)
await "a display" grep -qs . "$work/display"
DISPLAY=:$(<"$work/display")
export DISPLAY
SDL_VIDEODRIVER=x11 "$folder/bin/playground" --out "$work/saves" >"$work/copied" 2>"$work/messages" &
game=$!
started+=("$game")

await "the scene" shows_scene
cp "$work/screen.png" "$work/scene.png"
window=$(xdotool search --onlyvisible --name 'quickswap playground')
xdotool windowfocus --sync "$window" mousemove 560 400
expect "ready sword"

xdotool key h
expect bare
await "empty hands" shows_empty_hands
xdotool key h
expect "ready sword"

# In single steps: drop the sword, and walk over it.
xdotool key p
save
paused_at=$(ticks)
xdotool key g keydown w key --repeat 25 --repeat-delay 10 n keyup w
await "the pickup" has_line "pickup 0 sword"
(($(ticks) == paused_at + 25)) || fail "25 steps ran $(($(ticks) - paused_at)) ticks"
xdotool key p
expect bare "ready firearm"

click_at 1265 113 # the tick rate's slider
await "a new tick rate" has_line "rate "

click_at 560 400
expect "attacked firearm"
xdotool key r
await "the reload" has_line "block busy"
xdotool click 5 # one notch of the mouse's wheel
expect "ready staff"
xdotool click 3
expect "attacked staff alt"
xdotool key q
expect "ready firearm"
xdotool keydown Tab mousemove_relative 0 200 keyup Tab
expect "ready crossbow"
xdotool key 1
expect "ready sword"

xdotool mousedown 1
expect "attacked sword"
await "a held trigger" has_line 'hold$'
xdotool windowfocus --sync "$(xdotool search --maxdepth 0 --name '')" windowfocus --sync "$window"
await "the lost focus to release the trigger" trigger_is_released
xdotool mouseup 1

click_at 535 21 # Steal the weapon
expect bare "ready firearm"
click_at 648 21 # Stun
await "the stun" has_line "block swap"

# A typed swap speed that is refused must not leave its first digits behind.
xdotool keydown ctrl
click_at 1220 253
for _ in 1 2 3 4; do await_frame; done # for the field to open and take the keys
xdotool keyup ctrl
await_frame
xdotool type 5000
await_frame
xdotool keydown Return
await "the refusal" grep -q '^Not changed: a speed must be' "$work/messages"
xdotool keyup Return
await_frame
if has_line "speed "; then fail "a refused speed changed the game"; fi

click_at 1203 21 # Copy as C++
await "the copy" grep -q '^Copied' "$work/messages"
grep -qF "TickRate{$(sed -nE 's/^[0-9]+ rate //p' "$scenario"), 1}" "$work/copied" || fail "the copy lacks the tick rate"
g++ -std=c++17 -fsyntax-only -Iinclude -xc++ "$work/copied"

click_at 1350 21 # Save as scenario
await_save
kill "$game" # SDL takes this as a request to quit
wait "$game" || fail "it quit with status $?"
unset 'started[1]'
"$folder/bin/timeline" --check "$scenario"
echo "${#expected[@]} swaps and attacks came out as they were sent"
