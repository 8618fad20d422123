"""A media player on the session bus that never changes its state: mock_player.py STATUS CAN_PAUSE COMMAND...

The command makes its sound. It prints the name of each method that it is sent.
"""

import subprocess
import sys

from gi.repository import Gio, GLib
from gi.repository.GLib import Variant

PROPERTIES = {"PlaybackStatus": Variant("s", sys.argv[1]), "CanPause": Variant("b", sys.argv[2] == "true")}


def answer(bus: Gio.DBusConnection, call: Gio.DBusMessage, is_incoming: bool) -> Gio.DBusMessage | None:
    if not is_incoming or call.get_message_type() != Gio.DBusMessageType.METHOD_CALL:
        return call
    reply = Gio.DBusMessage.new_method_reply(call)
    if call.get_member() == "Get":
        reply.set_body(Variant("(v)", (PROPERTIES[call.get_body()[1]],)))
    else:
        print(call.get_member(), flush=True)
    bus.send_message(reply, 0)
    return None


def start_sound(*_: object) -> None:
    subprocess.Popen(["setpriv", "--pdeathsig", "KILL", *sys.argv[3:]])


if __name__ == "__main__":
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    session.add_filter(answer)
    Gio.bus_own_name_on_connection(session, "org.mpris.MediaPlayer2.mock", 0, start_sound, None)
    GLib.MainLoop().run()
