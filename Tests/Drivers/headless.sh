#!/bin/bash
# Runs on the emulated machine, for scripts/test-drivers. It follows the recipe in docs/car.md, first with a sound
# server and then without. check_recordings.py judges what was heard.
set -eu

fail() {
  echo "FAILED: $*"
  as_kiosk baton status
  journalctl --no-pager --lines 40
  exit 1
}

await() {
  local deadline=$((SECONDS + 120))
  until "$@" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || fail "gave up waiting for: $*"
    sleep 0.5
  done
}

as_kiosk() { systemd-run --user --machine kiosk@ --quiet --pipe --wait "$@" </dev/null; }
in_background() { systemd-run --user --machine kiosk@ --quiet --unit "$@"; }
service() { systemctl --user --machine kiosk@ "$@"; }
status_has() { as_kiosk baton status | sed '/^Recently/,$d' | grep -- "$1"; }

# The music plays at full level, under a prompt, and at full level again.
duck_music() {
  in_background music "$@"
  await status_has 'is playing at full level'
  sleep 5
  as_kiosk baton play --as prompt /tmp/prompt.wav
  await status_has 'is playing at full level'
  sleep 5
  service stop music
}

# This machine's own server would hold the card.
pkill 'pipewire|wireplumber'
unset DBUS_SESSION_BUS_ADDRESS XDG_RUNTIME_DIR
install --mode 644 {server,alsa,prompt}.wav /tmp

dpkg --install baton.deb >/dev/null
sed -i 's/^; duck = .*/duck = 50%/' /etc/baton/baton.conf
useradd --create-home --groups audio kiosk
loginctl enable-linger kiosk
await service enable --now baton
await status_has 'Output: .*lineOut'
as_kiosk pactl set-sink-volume @DEFAULT_SINK@ 100%
duck_music paplay /tmp/server.wav
echo "ok: the service followed the configuration for a user with no desktop"

systemctl stop "user@$(id -u kiosk)"
systemctl --global mask --quiet pipewire{,-pulse}.{socket,service} wireplumber.service
sed -i 's/^; backend = .*/backend = alsa/' /etc/baton/baton.conf
systemctl start "user@$(id -u kiosk)"
await service is-active baton
amixer --quiet set Master 100% unmute
duck_music baton play /tmp/alsa.wav
echo "ok: the service started with the user's manager, and programs took turns with no sound server"
