"""The Schattenwald table in a real window: CPU at rest, memory beside an empty window's, and a tilt frame.

python tests/benchmarks/bench_table.py

Linux only. Memory is read after every box has been looked into and cards have been drawn at each seat.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import quantiles

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.desktop import Desktop

SIZE = (1920, 1080)
REST_SECONDS = 10
EMPTY = f"""
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([]); window = QMainWindow(); window.resize{SIZE}; window.show(); app.exec()
"""

# Evaluated in the app: the seconds that each of 300 frames takes, through the table and the X server.
TILT_FRAMES = """[
    (box.fix_tilt(type(box.tilt)(n % 100 / 50 - 1, 0.3)), start := now(), box.repaint(), now() - start)[-1]
    for box, now in [(find('box-in-hand'), __import__('time').perf_counter)] for n in range(300)
]""".replace("\n", " ")


def mebibytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def cpu_seconds(pid):
    return (
        sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9
    )


def measure(chapter):
    with tempfile.TemporaryDirectory() as home, Desktop(home, SIZE) as desktop:
        with subprocess.Popen([sys.executable, "-c", EMPTY], env=desktop.environment) as empty:
            time.sleep(2)
            floor = mebibytes(empty.pid)
            empty.kill()
        desktop.start(
            "play", "schattenwald", "--chapter", chapter, "--seats", "human,human,human,human", "--seed", 1
        )
        for keys in ("1ds", "2ds", "3ds", "4ds") * 2:
            for key in keys:
                desktop.press(key)
                time.sleep(0.3)
        desktop.wait_for("not window().page.table.view.baker.busy")
        time.sleep(3)
        assert desktop.ask("window().page.table.session.playable")
        pid = desktop.ask("__import__('os').getpid()")
        before = cpu_seconds(pid)
        time.sleep(REST_SECONDS)
        percent, memory = (cpu_seconds(pid) - before) / REST_SECONDS * 100, mebibytes(pid)
        return percent, memory, floor, quantiles(desktop.ask(TILT_FRAMES), n=20)[-1] * 1000


if __name__ == "__main__":
    for name, chapter in (("chapter 1", 1), ("chapter 11, sand running", 11)):
        percent, memory, floor, frame = measure(chapter)
        print(f"{name}: {percent:.2f}% of a core at rest, target under 1")
        print(
            f"  {memory:.0f} MiB, empty window {floor:.0f} MiB, ratio {memory / floor:.2f}, target at most 4"
        )
        print(f"  tilt frame {frame:.2f} ms p95, target at most 8")
