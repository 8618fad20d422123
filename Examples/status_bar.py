#!/usr/bin/python3
"""Prints a line whenever the sound changes, such as "mpv (ducked) · Navigation", for a status bar to show.

For Waybar: "custom/baton": {"exec": "status_bar.py", "escape": true}
"""

import json
import subprocess


def summary() -> str:
    sessions = json.loads(subprocess.check_output(["baton", "status", "--json"]))["sessions"]
    notes = {"active": "", "ducked": " (ducked)", "interrupted": " (paused)", "waiting": " (waiting)"}
    line = " · ".join(s["name"] + notes[s["focusState"]] for s in sessions if s["focusState"] in notes)
    # A program chooses its own name, which must not start a new line or steer a terminal.
    return "".join(character if character.isprintable() else " " for character in line)


with subprocess.Popen(["baton", "watch", "--json"], stdout=subprocess.PIPE) as watch:
    assert watch.stdout
    shown = None
    while True:
        if (line := summary()) != shown:
            print(shown := line, flush=True)
        if not watch.stdout.readline():
            break
