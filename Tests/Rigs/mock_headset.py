"""A mock of BlueZ and oFono with one headset, from which PipeWire's Bluetooth plugin makes a real card.

SIGUSR1 connects the headset and SIGUSR2 disconnects it. With the argument `duplex` it is an A2DP source too.
Its microphone hears a 500 Hz tone. It has no radio timing: scripts/with-drivers has the real stack.
"""

import contextlib
import math
import signal
import socket
import struct
import sys
import threading
import time

from gi.repository import Gio, GLib
from gi.repository.GLib import Variant

ADAPTER = "/org/bluez/hci0"
DEVICE = ADAPTER + "/dev_AA_BB_CC_DD_EE_FF"
CALL_CARD = "/card"
ADAPTER_ADDRESS = Variant("s", "00:11:22:33:44:55")
DEVICE_ADDRESS = Variant("s", "AA:BB:CC:DD:EE:FF")
A2DP_SOURCE, A2DP_SINK, HANDS_FREE, GATEWAY = (
    f"0000{code}-0000-1000-8000-00805f9b34fb" for code in ("110a", "110b", "111e", "111f")
)
SBC_48_KHZ_STEREO = [0x11, 0x15, 2, 53]


def discard(link: socket.socket) -> None:
    with contextlib.suppress(OSError):
        while link.recv(4096):
            pass


def send_tone(link: socket.socket) -> None:
    """Sends 8 kHz samples in packets of 3 ms, as a call's radio link does."""
    periods = struct.pack("<48h", *(round(8192 * math.sin(2 * math.pi * n / 16)) for n in range(48)))
    due = time.monotonic()
    with contextlib.suppress(OSError):
        while True:
            for packet in (periods[:48], periods[48:]):
                link.send(packet)
                due += 0.003
                time.sleep(max(0, due - time.monotonic()))


def open_link(has_microphone: bool) -> Gio.UnixFDList:
    ours, theirs = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
    for job in [discard, send_tone] if has_microphone else [discard]:
        threading.Thread(target=job, args=(ours,), daemon=True).start()
    descriptors = Gio.UnixFDList()
    with theirs:
        descriptors.append(theirs.fileno())
    return descriptors


class Headset:
    def __init__(self, is_duplex: bool) -> None:
        self.is_connected = False
        self.sound_server: str | None = None
        self.has_call_agent = False
        self.services = [A2DP_SINK, HANDS_FREE] + [A2DP_SOURCE] * is_duplex
        self.endpoints = [("A2DPSource", A2DP_SOURCE)] + [("A2DPSink", A2DP_SINK)] * is_duplex
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.bus.add_filter(self.answer)
        for name in ("org.bluez", "org.ofono"):
            Gio.bus_own_name_on_connection(self.bus, name, 0, None, None)

    def objects(self) -> dict[str, dict[str, dict[str, Variant]]]:
        adapter = {
            "Address": ADAPTER_ADDRESS,
            "Name": Variant("s", "pc"),
            "Alias": Variant("s", "pc"),
            "Class": Variant("u", 0x10C),
            "Powered": Variant("b", True),
            "UUIDs": Variant("as", [A2DP_SOURCE, A2DP_SINK, GATEWAY]),
        }
        media = {"SupportedUUIDs": Variant("as", [A2DP_SOURCE, A2DP_SINK])}
        device = {
            "Address": DEVICE_ADDRESS,
            "Name": Variant("s", "Headset"),
            "Alias": Variant("s", "Headset"),
            "Adapter": Variant("o", ADAPTER),
            "Class": Variant("u", 0x240404),
            "Icon": Variant("s", "audio-headset"),
            "Paired": Variant("b", True),
            "Trusted": Variant("b", True),
            "Connected": Variant("b", self.is_connected),
            "UUIDs": Variant("as", self.services),
        }
        return {
            ADAPTER: {"org.bluez.Adapter1": adapter, "org.bluez.Media1": media},
            DEVICE: {"org.bluez.Device1": device},
        }

    def answer(self, bus: Gio.DBusConnection, call: Gio.DBusMessage, is_incoming: bool) -> Gio.DBusMessage | None:
        if not is_incoming or call.get_message_type() != Gio.DBusMessageType.METHOD_CALL:
            return call
        reply = Gio.DBusMessage.new_method_reply(call)
        match call.get_member():
            case "GetManagedObjects":
                reply.set_body(Variant("(a{oa{sa{sv}}})", (self.objects(),)))
            case "RegisterApplication":
                self.sound_server = call.get_sender()
            case "Introspect":
                reply.set_body(Variant("(s)", ("<node/>",)))
            case "GetCards":
                self.has_call_agent = True
                reply.set_body(Variant("(a(oa{sv}))", ([],)))
            case "Acquire" | "TryAcquire":
                is_call = call.get_path() == CALL_CARD
                reply.set_body(Variant("(hy)", (0, 1)) if is_call else Variant("(hqq)", (0, 672, 672)))
                reply.set_unix_fd_list(open_link(has_microphone=is_call))
            case "IsReady" if not (self.sound_server and self.has_call_agent):
                reply = Gio.DBusMessage.new_method_error_literal(call, "org.baton.Mock.NotReady", "Not yet")
        bus.send_message(reply, 0)
        return None

    def set_connected(self, is_connected: bool) -> None:
        self.is_connected = is_connected
        change = Variant("(sa{sv}as)", ("org.bluez.Device1", {"Connected": Variant("b", is_connected)}, []))
        self.bus.emit_signal(None, DEVICE, "org.freedesktop.DBus.Properties", "PropertiesChanged", change)

    def call_endpoint(self, endpoint: str, method: str, arguments: Variant) -> None:
        path = f"/MediaEndpoint/{endpoint}/sbc"
        self.bus.call(self.sound_server, path, "org.bluez.MediaEndpoint1", method, arguments, None, 0, -1, None, None)

    def connect(self) -> bool:
        self.set_connected(True)
        card = {"RemoteAddress": DEVICE_ADDRESS, "LocalAddress": ADAPTER_ADDRESS, "Type": Variant("s", "gateway")}
        added = Variant("(oa{sv})", (CALL_CARD, card))
        self.bus.emit_signal(None, "/", "org.ofono.HandsfreeAudioManager", "CardAdded", added)
        # Real headsets connect one profile after the other too.
        GLib.timeout_add(100, self.connect_music)
        return GLib.SOURCE_CONTINUE

    def connect_music(self) -> bool:
        for number, (endpoint, service) in enumerate(self.endpoints):
            transport = {
                "UUID": Variant("s", service),
                "Device": Variant("o", DEVICE),
                "Codec": Variant("y", 0),
                "Configuration": Variant("ay", SBC_48_KHZ_STEREO),
                "State": Variant("s", "idle"),
            }
            self.call_endpoint(endpoint, "SetConfiguration", Variant("(oa{sv})", (f"{DEVICE}/fd{number}", transport)))
        return GLib.SOURCE_REMOVE

    def disconnect(self) -> bool:
        for number, (endpoint, _) in enumerate(self.endpoints):
            self.call_endpoint(endpoint, "ClearConfiguration", Variant("(o)", (f"{DEVICE}/fd{number}",)))
        self.bus.emit_signal(None, "/", "org.ofono.HandsfreeAudioManager", "CardRemoved", Variant("(o)", (CALL_CARD,)))
        self.set_connected(False)
        return GLib.SOURCE_CONTINUE


if __name__ == "__main__":
    headset = Headset(is_duplex="duplex" in sys.argv)
    GLib.unix_signal_add(0, signal.SIGUSR1, headset.connect)
    GLib.unix_signal_add(0, signal.SIGUSR2, headset.disconnect)
    GLib.MainLoop().run()
