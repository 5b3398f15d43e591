"""Takes the pictures in docs/pictures/ from the real app.

python tests/end_to_end/screenshots.py

Needs Xvfb, xdotool and ImageMagick.
"""

import math
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.desktop import Desktop

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
FRAMES = 24


def photograph(desktop, name, settle=2.0):
    desktop.screenshot(PICTURES / f"{name}.jpg", settle)


def follow_hints(desktop, moves):
    for _ in range(moves):
        desktop.press("h", "h", "h")
        desktop.click("follow-hint")
        time.sleep(0.5)


def film_the_tilt(desktop, scratch):
    x, y = desktop.locate("box-in-hand")
    desktop.xdotool("mousemove", x, y, "mousedown", 1, "mousemove", x + 20, y)
    for frame in range(FRAMES):
        angle = math.tau * frame / FRAMES
        desktop.xdotool("mousemove", round(x + 135 * math.sin(angle)), round(y + 30 * math.cos(angle)))
        desktop.screenshot(scratch / f"{frame:02}.png", 0.4)
    desktop.xdotool("mouseup", 1)
    frames = sorted(scratch.glob("*.png"))
    shrink = ["-resize", "880x", "+dither", "+remap", "-layers", "Optimize"]
    subprocess.run(["convert", "-delay", "11", *frames, *shrink, PICTURES / "tilt.gif"], check=True)


def main():
    with tempfile.TemporaryDirectory() as scratch, Desktop(Path(scratch, "home"), LANGUAGE="en") as desktop:
        desktop.start()
        desktop.click("play-schattenwald")
        photograph(desktop, "book")
        desktop.quit()

        desktop.start("play", "schattenwald", "--chapter", 4, "--seats", "human,human,human", "--seed", 8)
        follow_hints(desktop, 13)
        photograph(desktop, "table")
        film_the_tilt(desktop, Path(scratch))
        desktop.quit()

        desktop.start("play", "koettel-alarm", "--seats", "careful,careful,hasty,careful", "--seed", 2)
        photograph(desktop, "meadow", settle=14)
        desktop.quit()

        desktop.start("read", "schattenwald")
        desktop.press("F2")
        time.sleep(2)
        desktop.xdotool("type", "Can I hand one of my ingredients to another player?")
        desktop.press("Return")
        photograph(desktop, "chat", settle=3)


if __name__ == "__main__":
    main()
