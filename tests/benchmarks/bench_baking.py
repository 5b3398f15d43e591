"""The longest that baking a box holds up the window, in every setting, from a cold cache.

The box is half a 1920x1080 window wide, with fog and a card behind three frames. Times are CPU time.
Exits 1 if a step takes more than 50 ms at 1x scale.
"""

import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QPixmapCache

from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.ui.kit.fonts import load_fonts
from rulespal_desktop.ui.schattenwald.forest_box.pictures import BakedBox

ROOM = QSize(960, 810)
TARGET_MS = 50


def timed(work, *arguments, **options):
    start = time.thread_time()
    result = work(*arguments, **options)
    return result, (time.thread_time() - start) * 1000


def measure(scale):
    from support.forest import open_box

    steps, totals, next_cards = [], [], []
    for seed, setting in enumerate(Setting):
        QPixmapCache.clear()
        scene = open_box(seed, 2, setting=setting, fog=True)
        box, first = timed(BakedBox, scene, ROOM * scale, high_contrast=False, sliced=True)
        slices = [first]
        while not box.ready:
            slices.append(timed(box.bake_slice)[1])
        steps += slices
        totals.append(sum(slices))
        next_cards.append(timed(BakedBox, scene, ROOM * scale, high_contrast=False, sliced=True)[1])
    print(
        f"{scale}x scale: longest slice {max(steps):.0f} ms (target {TARGET_MS}), "
        f"mean {sum(steps) / len(steps):.1f} ms; a whole box {sum(totals) / len(totals):.0f} ms; "
        f"the next card at most {max(next_cards):.0f} ms"
    )
    return max(*steps, *next_cards)


if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).parents[1]))
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QGuiApplication([])
    load_fonts()
    longest = [measure(scale) for scale in (1, 2)]
    sys.exit(longest[0] > TARGET_MS)
