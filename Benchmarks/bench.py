"""Runs each measurement several times, beside its peer where it has one, and prints medians."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

BUILD: Path = Path(__file__).resolve().parent.parent / ".build"
BATON: str = str(BUILD / "release/baton")
ROUNDS: int = 5


def measure(command: list[str]) -> tuple[float, float]:
    """The CPU seconds and the wall seconds of a command, which must succeed."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"Failed: {command}")
    return usage.ru_utime + usage.ru_stime, time.perf_counter() - start


def synthesise(path: Path, seconds: float, *options: str) -> str:
    sound = f"anoisesrc=d={seconds}:c=pink:a=0.1:r=44100:seed=1[a];sine=440:d={seconds}[b];[a][b]amerge"
    subprocess.run(["ffmpeg", "-v", "error", "-y", "-filter_complex", sound, *options, str(path)], check=True)
    return str(path)


def simulation(folder: Path) -> None:
    for build in ("release", "debug"):
        command = [str(BUILD / build / "baton-bench"), "simulation"]
        speed = median(float(subprocess.check_output(command)) for _ in range(ROUNDS))
        print(f"Simulation, two apps, {build} build: {speed:.0f}x real time")


def convert(folder: Path) -> None:
    source = str(folder / "in.caf")
    subprocess.run([BATON, "convert", "--codec", "aac", synthesise(folder / "in.wav", 120), source], check=True)
    jobs = {"amr": ["-ar", "8000", "-ac", "1", "-b:a", "12.2k"], "mp3": [], "flac": ["-sample_fmt", "s16"], "wav": []}
    if "amrnb" not in subprocess.check_output(["ffmpeg", "-v", "quiet", "-encoders"], text=True):
        print("AMR is left out: this ffmpeg cannot encode it. Debian's libavcodec-extra can.")
        del jobs["amr"]
    for kind, options in jobs.items():
        output = str(folder / f"out.{kind}")
        commands = [BATON, "convert", "--force", source, output], ["ffmpeg", "-v", "error", "-y", "-i", source, *options, output]
        ours, theirs = (median(times) for times in zip(*([measure(each)[0] for each in commands] for _ in range(ROUNDS))))
        print(f"Two minutes of AAC in CAF to {kind}: {ours:.2f} s of CPU, {ours / theirs:.2f}x ffmpeg's")


def write_tracks(folder: Path, sound: bytes, count: int) -> None:
    """Ten tracks to an album and a hundred to an artist, each with its own ID3v2.3 tag."""
    for number in range(count):
        texts = {"TIT2": f"Song {number}", "TALB": f"Album {number // 10}", "TPE1": f"Artist {number // 100:04}"}
        tag = b"".join(f"{key}\0\0\0{chr(len(text) + 1)}\0\0\0{text}".encode() for key, text in texts.items())
        album = folder / texts["TPE1"] / texts["TALB"]
        album.mkdir(parents=True, exist_ok=True)
        (album / f"{number}.mp3").write_bytes(b"ID3\3\0\0\0\0\0" + bytes([len(tag)]) + tag + sound)


def library(folder: Path) -> None:
    sound = Path(synthesise(folder / "a.mp3", 0.3, "-id3v2_version", "0", "-b:a", "32k")).read_bytes()
    for count in (5_000, 50_000):
        os.environ["XDG_DATA_HOME"] = str(folder / f"data{count}")
        write_tracks(folder / str(count), sound, count)
        scan = [BATON, "library", "scan", str(folder / str(count))]
        first = measure(scan)[1]
        again = median(measure(scan)[1] for _ in range(ROUNDS))
        search = [str(BUILD / "release/baton-bench"), "query"]
        query = median(float(subprocess.check_output(search)) for _ in range(ROUNDS))
        print(f"{count} tracks: first scan {first:.1f} s, unchanged rescan {again:.2f} s, query {query * 1000:.0f} ms")


MEASUREMENTS: dict[str, Callable[[Path], None]] = {"simulation": simulation, "convert": convert, "library": library}

for name in sys.argv[1:] or MEASUREMENTS:
    with tempfile.TemporaryDirectory() as scratch:
        MEASUREMENTS[name](Path(scratch))
