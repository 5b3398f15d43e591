"""A whole chapter at four seats in a real 1920x1080 window: how long the window's thread is ever held.

python tests/benchmarks/bench_chapter.py

Linux only. A 1 ms timer in the app notes the gaps between its ticks, from the first look to the win, with all
motion on. CPU time is given beside the clock's, which also counts whatever else runs on the machine.
"""

import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import quantiles

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.desktop import Desktop
from support.real_table import TABLE, play_by_naming_seats, state_shown

HEARTBEAT = """
import time
ticks = []
heart = QTimer(window())
heart.timeout.connect(lambda: ticks.append((time.perf_counter(), time.thread_time())))
heart.start(1)

def tilt_frames():
    box, frames = find('box-in-hand'), []
    for n in range(200):
        box.fix_tilt(type(box.tilt)(n % 100 / 50 - 1, 0.3))
        start = time.thread_time()
        box.repaint()
        frames.append(time.thread_time() - start)
    box.fix_tilt(None)
    return frames
"""


def tilt_frame(desktop):
    desktop.wait_for(f"not {TABLE}.view.baker.busy and find('box-in-hand').at_rest")
    return quantiles(desktop.ask("tilt_frames()"), n=20)[-1] * 1000


def main():
    with tempfile.TemporaryDirectory() as home, Desktop(home, (1920, 1080)) as desktop:
        desktop.start("play", "schattenwald", "--chapter", 2, "--seats", ",".join(["human"] * 4), "--seed", 1)
        desktop.wait_for(f"not {TABLE}.view.baker.busy")
        desktop.ask(f"exec({HEARTBEAT!r}, globals())")
        gestures = play_by_naming_seats(desktop, lambda holder: desktop.click(f"small-box-{holder + 1}"))
        ticks = desktop.ask("heart.stop() or ticks")
        print(f"{len(gestures)} cards, {state_shown(desktop).outcome}")
        for name, column in (("CPU", 1), ("clock", 0)):
            gaps = sorted((late[column] - early[column]) * 1000 for early, late in pairwise(ticks))
            over = sum(gap > 50 for gap in gaps)
            print(f"  longest block by the {name}: {gaps[-1]:.0f} ms, {over} over the target of 50")
        desktop.quit()
        desktop.start("play", "schattenwald", "--chapter", 2, "--seats", ",".join(["human"] * 4), "--seed", 1)
        desktop.ask(f"exec({HEARTBEAT!r}, globals())")
        print(f"tilt frame, one large box and four small: {tilt_frame(desktop):.1f} ms CPU p95, target 8")
        desktop.click("all-boxes")
        desktop.locate("box-4")
        print(f"tilt frame, four boxes side by side: {tilt_frame(desktop):.1f} ms CPU p95, target 8")


if __name__ == "__main__":
    main()
