"""What claims and the watching of levels cost, against a private sound server and bus."""

import os
import random
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

from common import BATON
from realtime import ask, daemon, listening, running, steady_sound, wake_ups

# Prints the time at which it is about to call, which is on the same clock as ours.
CLIENT: str = """
import sys, time
from gi.repository import Gio
names = "org.baton.Daemon1", "/org/baton/Focus1", "org.baton.Focus1"
focus = Gio.DBusProxy.new_for_bus_sync(Gio.BusType.SESSION, 0, None, *names)
for line in sys.stdin:
    start = time.monotonic()
    if line == "acquire\\n":
        claim, _ = focus.Acquire("(sa{sv})", "prompt", {})
    else:
        focus.Release("(u)", claim)
    print(start, flush=True)
"""


def configure(text: str) -> None:
    Path(os.environ["BATON_SYSTEM_CONFIG"]).write_text(text)


def cpu_seconds(pid: int) -> float:
    """Linux derives the id of a process's CPU clock from its pid like this."""
    return time.clock_gettime(~pid << 3 | 2)


def share_of_a_core(pids: list[int]) -> list[float]:
    time.sleep(3)
    before = [cpu_seconds(pid) for pid in pids]
    time.sleep(10)
    return [(cpu_seconds(pid) - earlier) * 10 for pid, earlier in zip(pids, before)]


def acquire(folder: Path) -> None:
    configure("[general]\nhold = 0")
    sound = steady_sound(folder)
    for name, player in [("paplay", ["paplay", sound]), ("baton play", [BATON, "play", sound])]:
        with daemon(), listening() as ear, running(*player), running("/usr/bin/python3", "-c", CLIENT) as client:
            delays = []
            for _ in range(100):
                ear.wait_for(lambda block: min(block) > 0.499, lasting=0.05 + random.random() / 40)
                start = float(ask(client, "acquire\n"))
                delays.append((ear.wait_for(lambda block: min(block) < 0.499, lasting=0.05) - start) * 1000)
                ask(client, "release\n")
        worst = quantiles(delays, n=100, method="inclusive")[98]
        print(f"  From Acquire to the duck of {name}: median {median(delays):.0f} ms, 99th percentile {worst:.0f} ms")


def levels(folder: Path) -> None:
    """Eight prompts could each duck a ninth program, so the daemon has to watch all eight."""
    sound = steady_sound(folder)
    server = int((Path.home().parent / "server.pid").read_text())
    configure("[general]\ngovern = all")
    with daemon() as baton, ExitStack() as stack:
        time.sleep(8)
        print(f"  Governing all programs while nothing plays: {wake_ups([baton])[0]} wake-ups in 10 s")
        for name in ["game"] + ["voice"] * 8:
            stack.enter_context(running("paplay", f"--client-name={name}", sound))
        unwatched = share_of_a_core([baton.pid, server])
        configure("[general]\ngovern = all\n[program voice]\nmatch = voice\nkind = prompt")
        watched = share_of_a_core([baton.pid, server])
        count = len(subprocess.check_output(["pactl", "list", "short", "source-outputs"]).splitlines())
    for name, without, with_levels in zip(("daemon", "server"), unwatched, watched):
        print(f"  The {name}: {without:.2f}% of a core unwatched, {with_levels:.2f}% watched ({count} recordings)")
