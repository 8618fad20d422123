"""Judges what the emulated machine's cards played: check_recordings.py FOLDER"""

import array
import cmath
import itertools
import sys
from pathlib import Path

RATE = 48_000
WINDOW = RATE // 50
WAV_HEADER = 44


def levels(file: Path, hertz: int) -> list[float]:
    """The tone's amplitude in each 20 ms of the left channel of 16-bit stereo."""
    data = file.read_bytes()[WAV_HEADER if file.suffix == ".wav" else 0 :]
    left = array.array("h", data[: len(data) // 4 * 4])[::2]
    wave = [cmath.exp(2j * cmath.pi * hertz * n / RATE) for n in range(WINDOW)]
    return [
        abs(sum(sample * phase for sample, phase in zip(left[start : start + WINDOW], wave))) / WINDOW / 16384
        for start in range(0, len(left) - WINDOW, WINDOW)
    ]


def plateaus(heard: list[float]) -> list[float]:
    """The levels that held for a fifth of a second, relative to the first. An emulated card often drops out."""
    runs = [(level, len(list(run))) for level, run in itertools.groupby(round(level, 3) for level in heard)]
    held = [level for level, length in runs if length >= 10 and level > 0]
    return [gain for gain, _ in itertools.groupby(round(level / held[0], 2) for level in held)]


def check(claim: str, holds: bool, measured: object) -> bool:
    print(f"{'ok' if holds else 'FAILED'}: {claim} ({measured})")
    return holds


def main(folder: Path) -> bool:
    ducking = plateaus(levels(folder / "card.wav", 400))
    results = [check("the card played another program at 1, 0.2 and 1", ducking == [1, 0.2, 1], ducking)]
    for name, hertz in [("a sound server", 400), ("ALSA alone", 1000)]:
        ducking = plateaus(levels(folder / "headless/card.wav", hertz))
        results.append(check(f"with {name}, a board played at 1, 0.5 and 1", ducking == [1, 0.5, 1], ducking))
    for name, file, hertz in [("USB card", "usb.wav", 1000), ("headset", "headset.raw", 1600)]:
        seconds = sum(level > 0.005 for level in levels(folder / file, hertz)) * WINDOW / RATE
        results.append(check(f"the {name} played its music", seconds > 0.5, f"{seconds} s"))
        # A dropout in the other program's tone has some of every frequency, but never more than of its own.
        leaked = [
            level > max(0.002, other)
            for level, other in zip(levels(folder / "card.wav", hertz), levels(folder / "card.wav", 400))
        ]
        results.append(check("none of it reached the built-in card", not any(leaked), f"{sum(leaked)} windows"))
    return all(results)


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1])) else 1)
