#!/usr/bin/python3
"""Speaks its arguments over ducked music, and keeps quiet for a call. Needs python3-gi and espeak-ng."""

import subprocess
import sys

from gi.repository import Gio, GLib  # type: ignore[import-not-found]

NAMES = ("org.baton.Daemon1", "/org/baton/Focus1", "org.baton.Focus1")
focus = Gio.DBusProxy.new_for_bus_sync(Gio.BusType.SESSION, Gio.DBusProxyFlags.NONE, None, *NAMES)
claim, state = focus.Acquire("(sa{sv})", "prompt", {"name": GLib.Variant("s", "Assistant")})


def on_signal(proxy: object, sender: str, name: str, arguments: tuple[int, str, bool]) -> None:
    global state
    state = arguments[1]


def is_call_active() -> bool:
    return state == "interrupted" or any(p["kind"] == "call" and p["state"] == "active" for p in focus.List())


focus.connect("g-signal", on_signal)
while state == "waiting":  # Another prompt is speaking.
    GLib.MainContext.default().iteration(True)

voice = None
GLib.timeout_add(100, lambda: True)  # Wakes the loop below.
while not is_call_active() and (voice is None or voice.poll() is None):
    # The claim covers a process that starts after it, so the voice itself is not ducked.
    voice = voice or subprocess.Popen(["espeak-ng", "--", " ".join(sys.argv[1:])])
    GLib.MainContext.default().iteration(True)
if voice is None or voice.poll() is None:
    print("A call is in progress, so the assistant keeps quiet.")
    if voice:
        voice.terminate()
focus.Release("(u)", claim)
