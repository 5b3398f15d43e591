"""The time from starting the process to the painted library, beside KPat and an empty window.

python tests/benchmarks/bench_launch.py [RUNS]

Linux only; it needs Debian's `kpat` and `dbus-daemon`. All three programs are watched from outside, in
Xvfb's frame buffer, and take turns, so that they meet the same load. A first round warms their caches.
A window is "painted" when half of it has any colour, and "complete" when 99% of it looks as it finally does.
"""

import contextlib
import mmap
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.desktop import Desktop
from support.saves import profile_in_play

from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.storage.profiles import ProfileStore

WIDTH, HEIGHT = 1280, 720
# A prime, so that the watched pixels spread over all columns.
EVERY_NTH_PIXEL = 211
STILL_SECONDS = 0.8
EMPTY = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([]); window = QMainWindow(); window.resize(1280, 720); window.show(); app.exec()
"""
PROGRAMS = {
    "RulesPal": [sys.executable, "-m", "rulespal_desktop"],
    "KPat": [shutil.which("kpat") or shutil.which("kpat", path="/usr/games")],
    "empty window": [sys.executable, "-c", EMPTY],
}


class Figures(NamedTuple):
    painted: float
    complete: float
    cpu: float
    memory: float


def launch(command, environment, pixels):
    while any(pixels.tolist()):
        time.sleep(0.01)
    start = time.monotonic()
    process = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
    frames = [(0, 0, pixels.tolist())]
    while len(frames) == 1 or time.monotonic() - start < frames[-1][0] + STILL_SECONDS:
        if process.poll() is not None:
            raise SystemExit(f"{command} has ended without a window.")
        if (picture := pixels.tolist()) != frames[-1][2]:
            cpu = int(Path(f"/proc/{process.pid}/schedstat").read_text().split()[0]) / 1e9
            frames.append((time.monotonic() - start, cpu, picture))
        time.sleep(0.002)
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    process.kill()
    process.wait()
    window = {place: colour for place, colour in enumerate(frames[-1][2]) if colour}

    def first(share, counts):
        return next(
            f for f in frames if sum(counts(f[2][place], place) for place in window) >= share * len(window)
        )

    painted, cpu, _ = first(0.5, lambda colour, _: colour != 0)
    complete, *_ = first(0.99, lambda colour, place: colour == window[place])
    return Figures(painted, complete, cpu, pages * os.sysconf("SC_PAGE_SIZE") / 2**20)


@contextlib.contextmanager
def session_bus(home):
    """KPat registers with the desktop's bus before it shows itself."""
    command = ["dbus-daemon", "--session", "--print-address", f"--address=unix:dir={home}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as bus:
        try:
            yield bus.stdout.readline().strip()
        finally:
            bus.terminate()


def main(runs=9):
    if not (PROGRAMS["KPat"][0] and shutil.which("dbus-daemon")):
        raise SystemExit("This needs KPat: sudo apt-get install --no-install-recommends kpat dbus-daemon")
    with (
        tempfile.TemporaryDirectory() as home,
        session_bus(home) as bus,
        Desktop(home, (WIDTH, HEIGHT), ("-fbdir", home, "-nocursor"), LANGUAGE="de", HOME=home) as desktop,
        Path(home, "Xvfb_screen0").open("rb") as file,
    ):
        ProfileStore(Folders.inside(Path(home))).save(profile_in_play())
        environment = {name: value for name, value in desktop.environment.items() if "XDG_" not in name}
        environment.update(DBUS_SESSION_BUS_ADDRESS=bus, XDG_RUNTIME_DIR=home)
        # As installed, Python runs from bytecode.
        environment.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=f"{home}/bytecode")
        screen = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        pixels = screen[-4 * WIDTH * HEIGHT :].cast("I")[::EVERY_NTH_PIXEL]
        rounds = [[launch(c, environment, pixels) for c in PROGRAMS.values()] for _ in range(runs + 1)][1:]
    medians = [Figures(*map(statistics.median, zip(*own, strict=True))) for own in zip(*rounds, strict=True)]
    for name, its in zip(PROGRAMS, medians, strict=True):
        print(
            f"{name}: painted after {its.painted:.3f} s ({its.cpu:.3f} s of its main thread's CPU),"
            f" complete after {its.complete:.3f} s, {its.memory:.0f} MiB"
        )
    ours, kpat, empty = medians
    print(f"complete library / KPat's painted window: {ours.complete / kpat.painted:.2f}, target at most 1")
    print(f"memory / empty window: {ours.memory / empty.memory:.2f}, target at most 2")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
