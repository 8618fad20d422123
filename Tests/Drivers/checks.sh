#!/bin/bash
# Runs on the emulated machine, for scripts/test-drivers. check_recordings.py judges what was heard.
set -eu
headset=bluez_card.00_AA_01_01_00_01

fail() {
  echo "FAILED: $*"
  baton status
  pactl list short sinks
  exit 1
}

await() {
  local deadline=$((SECONDS + 60))
  until "$@" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || fail "gave up waiting for: $*"
    sleep 0.5
  done
}

status_has() { baton status | sed '/^Recently/,$d' | grep -- "$1"; }
is_paused() { ! status_has 'baton play is playing'; }
sink() { pactl list short sinks | cut -f 2 | grep -- "$1"; }
has_profile() { pactl list cards | sed -n "/Name: $headset/,/Active Profile/p" | grep "Active Profile: $1" && sink bluez; }
route_changes() { grep -c 'The route is now' watch.json || true; }

# Lets two seconds of a card's own time pass.
listen() { timeout 60 parec --device "$1" --format s16le --rate 48000 --channels 2 --raw 2>/dev/null | head -c 384000 >/dev/null; }

# Records what arrives at the far end of the radio link, which also breaks if nothing reads it.
be_the_headset() {
  while sleep 0.2; do
    source=$(pactl list short sources | cut -f 2 | grep bluez_input.00_AA_01_00_00_00) || continue
    parec --device "$source" --format s16le --rate 48000 --channels 2 --raw --latency-msec 200 \
      --property node.dont-reconnect=true --property node.dont-fallback=true >>/tmp/headset.raw 2>/dev/null || true
  done
}
has_heard() { (($(stat --format %s /tmp/headset.raw) > 768000)); }

dpkg --install baton.deb >/dev/null
card=$(sink pci)
pactl set-sink-volume "$card" 100%
baton watch --json >watch.json &

paplay other.wav &
await status_has 'paplay is playing'
listen "$card.monitor"
export -f listen
baton run --duck -- bash -c "listen $card.monitor"
listen "$card.monitor"
kill $!
echo "ok: another program was ducked on the HD Audio card"

lab usb in
if [[ $(pactl get-default-sink) == "$card" ]]; then status_has 'Output: .*lineOut' >/dev/null || fail "USB took the route"; fi
pactl set-default-sink "$(sink usb)"
await status_has 'Output: .*usbAudio'
baton play usb.m4a &
await status_has 'baton play is playing'
listen "$(sink usb).monitor"
pactl set-card-profile "$(pactl list short cards | cut -f 2 | grep usb)" output:iec958-stereo
await sink usb.*iec958
listen "$(sink usb).monitor"
status_has 'baton play is playing' >/dev/null || fail "a change of profile paused the music"
status_has 'Output: .*usbAudio' >/dev/null || fail "a change of profile moved the music"
lab usb out
await status_has 'Output: .*lineOut'
await is_paused
listen "$card.monitor"
kill $!
echo "ok: USB took the sound as the default, kept it through a change of profile, and paused it on leaving"

lab headset on
await has_profile a2dp
await status_has 'Output: .*bluetoothA2DP'
be_the_headset &
baton play headset.m4a &
await status_has 'baton play is playing'
await has_heard
cp /tmp/headset.raw .
echo "ok: music plays through A2DP"

before=$(route_changes)
baton run --call -- sleep 12 &
call=$!
await has_profile headset-head-unit
wait $call
await has_profile a2dp
await status_has 'baton play is playing'
listen "$card.monitor"
changes=$(($(route_changes) - before))
((changes == 2)) || fail "a call changed the route $changes times"
echo "ok: a call changed the route once each way"

lab headset off
await status_has 'Output: .*lineOut'
await is_paused
listen "$card.monitor"
echo "ok: a disconnect paused the music"
