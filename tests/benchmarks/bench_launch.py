"""The time from starting the process to the painted library, and its memory, beside an empty window.

python tests/benchmarks/bench_launch.py [RUNS]

Linux only. It starts its own Xvfb, and takes turns between the programs so that all meet the same load.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.desktop import Desktop
from support.saves import profile_in_play

from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.storage.profiles import ProfileStore

# Each program gets this probe. Its timer fires once the whole window has been painted and flushed.
PROBE = """
import os, sys, time
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

class Probe(QObject):
    def eventFilter(self, window, event):
        if event.type() == QEvent.Type.Paint:
            window.removeEventFilter(self)
            QTimer.singleShot(0, self.painted)
        return False

    def painted(self):
        self.figures = [time.monotonic(), time.process_time()]
        QTimer.singleShot(1000, self.settled)

    def settled(self):
        resident = int(open("/proc/self/statm").read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
        print([*self.figures, resident / 2**20], flush=True)
        os._exit(0)

def show(window):
    window.installEventFilter(Probe(window))
    window.setVisible(True)

QMainWindow.show = show
"""
EMPTY = "app = QApplication([]); window = QMainWindow(); window.resize(1280, 720); window.show(); app.exec()"
# What any app on this stack pays before its own first line: PySide builds the Qt namespace on first use.
STACK = f"import msgspec, qasync; from PySide6.QtCore import Qt; {EMPTY}"
RULESPAL = "from rulespal_desktop.cli.main import main; main([])"
TARGETS = {"seconds to the first paint": 1.5, "CPU seconds to the first paint": None, "MiB a second later": 2}


def launch(program, environment):
    start = time.monotonic()
    output = subprocess.check_output([sys.executable, "-c", PROBE + program], env=environment)
    painted, cpu, memory = json.loads(output)
    return painted - start, cpu, memory


def main(runs=7):
    with tempfile.TemporaryDirectory() as home, Desktop(home, LANGUAGE="de") as desktop:
        ProfileStore(Folders.inside(Path(home))).save(profile_in_play())
        # As installed, all run from bytecode.
        desktop.environment.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=f"{home}/bytecode")
        programs = (EMPTY, STACK, RULESPAL)
        # The first round warms the caches.
        rounds = [[launch(program, desktop.environment) for program in programs] for _ in range(runs + 1)][1:]
    for column, (name, target) in enumerate(TARGETS.items()):
        empty, stack, ours = (
            statistics.median(run[column] for run in series) for series in zip(*rounds, strict=True)
        )
        aim = f", target at most {target}" if target else ""
        print(f"{name}: {ours:.3f}, empty window {empty:.3f}, ratio {ours / empty:.2f}{aim}")
        print(f"  empty window with asyncio, msgspec and Qt's enums: {stack:.3f}, ratio {stack / empty:.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
