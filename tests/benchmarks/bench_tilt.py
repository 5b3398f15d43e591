"""What one frame of tilting costs in a 1920x1080 window, beside just blitting the same layers.

The box is half the window wide and shows its hardest case: a card behind three frames. Both widgets
are repainted through the window's backing store, turn and turn about, along the same path of angles.
"""

import math
import os
import statistics
import subprocess
import sys
import time

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QWidget

from rulespal_desktop.schattenwald.pieces import Ingredient, Spirit
from rulespal_desktop.schattenwald.sight import STRAIGHT, Tilt, place
from rulespal_desktop.ui.kit.fonts import load_fonts
from rulespal_desktop.ui.schattenwald.forest_box.pictures import BakedBox
from rulespal_desktop.ui.schattenwald.forest_box.scene import BoxScene
from rulespal_desktop.ui.schattenwald.forest_box.view import ForestBoxView

FRAMES = 600
PLACE = QRect(0, 60, 960, 810)


class Blitter(QWidget):
    def __init__(self, parent, scene):
        super().__init__(parent)
        box = BakedBox(scene, PLACE.size() * self.devicePixelRatioF(), high_contrast=False)
        self.layers = [box.interior.back, *reversed(box.interior.frames)]
        self.opening = box.shell.opening(STRAIGHT)

    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.scale(1 / self.devicePixelRatioF(), 1 / self.devicePixelRatioF())
            for layer in self.layers:
                painter.drawPixmap(self.opening.topLeft(), layer)


def milliseconds(step):
    start = time.perf_counter()
    step()
    return (time.perf_counter() - start) * 1000


def measure():
    app = QApplication([])
    load_fonts()
    frames = (0, 5, 3)
    spots = place([Ingredient.HONEY, Ingredient.BERRY, Spirit.GHOST], frames, 2, None, seed=1)
    scene = BoxScene(cards=4, frames=frames, spots=spots, compartment=2)
    window = QWidget()
    window.resize(1920, 1080)
    view = ForestBoxView(window)
    view.setGeometry(PLACE)
    window.show()
    app.processEvents()
    view.set_comfort(reduced_motion=True, high_contrast=False)
    view.scene = scene
    view.repaint()
    blitter = Blitter(window, scene)
    blitter.setGeometry(PLACE.translated(960, 0))
    blitter.show()
    app.processEvents()

    tilting, blitting = [], []
    for frame in range(FRAMES):
        tilt = Tilt(math.sin(frame / 19), math.cos(frame / 31))
        tilting.append(milliseconds(lambda tilt=tilt: (view.turn_to(tilt), view.repaint())))
        blitting.append(milliseconds(blitter.repaint))
    tilt_p95, blit_p95 = (statistics.quantiles(times, n=20)[-1] for times in (tilting, blitting))
    tilt_median, blit_median = statistics.median(tilting), statistics.median(blitting)
    scale = view.devicePixelRatioF()
    target = f"target 8 ms, ratio {tilt_p95 / 8:.2f}" if scale == 1 else "no target"
    print(f"{scale:g}x scale")
    print(f"  tilt frame  {tilt_median:5.2f} ms median, {tilt_p95:5.2f} ms p95 ({target})")
    print(f"  blit alone  {blit_median:5.2f} ms median, {blit_p95:5.2f} ms p95")
    print(
        f"  tilt / blit {tilt_median / blit_median:5.2f} median, {tilt_p95 / blit_p95:5.2f} p95 (target 2.5)"
    )


if __name__ == "__main__":
    if "--measure" in sys.argv:
        measure()
    else:
        for scale in ("1", "2"):
            environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "QT_SCALE_FACTOR": scale}
            subprocess.run([sys.executable, __file__, "--measure"], env=environment, check=True)
