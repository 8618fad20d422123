"""Plays one side of a recorded session on the bus: recorded_peer.py client|daemon FILE CLIENT

As a client it makes that client's calls up to its first sound, and prints each update. As a daemon it answers each call
with the updates that followed it, and for each line of input sends the update with that decision, or the line.
"""

import json
import sys
from pathlib import Path

from gi.repository import Gio, GLib
from gi.repository.GLib import Variant

NAME, PATH = "org.baton.Daemon1", "/org/baton/Daemon1"
LINES = [line.split(" ", 2) for line in Path(sys.argv[2]).read_text().splitlines()]
SCRIPT = [(kind, body) for client, kind, body in LINES if client == sys.argv[3]]
BUS = Gio.bus_get_sync(Gio.BusType.SESSION)
clients = []


def act_as_client():
    def show(*signal):
        print(signal[-1][0], flush=True)

    BUS.signal_subscribe(None, NAME, "Update", PATH, None, Gio.DBusSignalFlags.NONE, show)
    for kind, body in SCRIPT:
        if kind != "Update":
            reply = BUS.call_sync(NAME, PATH, NAME, kind, Variant("(s)", (body,)), None, 0, -1)
            print("reply", *reply, flush=True)
        if "setPlaying" in body:
            return


def send_update(body):
    BUS.emit_signal(clients[0], PATH, NAME, "Update", Variant("(s)", (body,)))


def answer(bus, call, is_incoming):
    if not is_incoming or call.get_interface() != NAME:
        return call
    member = call.get_member()
    if member not in ("Register", "Request"):
        bus.send_message(call.new_method_error_literal("org.freedesktop.DBus.Error.UnknownMethod", member), 0)
        return None
    clients.append(call.get_sender())
    print(member, json.dumps(json.loads(call.get_body()[0]), sort_keys=True), flush=True)
    if SCRIPT[0][0] == member and "setPlaying" not in call.get_body()[0]:
        SCRIPT.pop(0)
        send_update(SCRIPT.pop(0)[1])
    reply = Gio.DBusMessage.new_method_reply(call)
    if member == "Request":
        reply.set_body(Variant("(s)", ("{}",)))
    bus.send_message(reply, 0)
    return None


def send_decision(*_):
    wanted = sys.stdin.readline().strip()
    recorded = [body for kind, body in SCRIPT if kind == "Update" and f'"{wanted}"' in body]
    send_update(recorded[0] if recorded else wanted)
    return True


if sys.argv[1] == "client":
    act_as_client()
else:
    BUS.add_filter(answer)
    Gio.bus_own_name_on_connection(BUS, NAME, 0, lambda *_: print("ready", flush=True), None)
    GLib.io_add_watch(0, GLib.PRIORITY_DEFAULT, GLib.IO_IN, send_decision)
GLib.MainLoop().run()
