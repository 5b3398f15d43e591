"""Takes the pictures in docs/pictures/ from the real app.

python tests/end_to_end/screenshots.py

Needs Xvfb, xdotool and ImageMagick.
"""

import json
import math
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.desktop import Desktop

from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.storage.settings import Settings, save_settings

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
        desktop.xdotool("mousemove", round(x + 165 * math.sin(angle)), round(y + 30 * math.cos(angle)))
        desktop.screenshot(scratch / f"{frame:02}.png", 0.4)
    desktop.xdotool("mouseup", 1)
    frames = sorted(scratch.glob("*.png"))
    shrink = ["-resize", "800x", "+dither", "+remap", "-layers", "Optimize"]
    subprocess.run(["convert", "-delay", "11", *frames, *shrink, PICTURES / "tilt.gif"], check=True)


def import_own_pdf(desktop, scratch):
    """The chat shows cut-outs of a PDF's pages, so one of our books is printed and imported."""

    def rulespal(*arguments):
        command = [sys.executable, "-m", "rulespal_desktop", *arguments]
        return subprocess.check_output(command, env=desktop.environment)

    pdf = scratch / "rules.pdf"
    rulespal("print", "rulebook", "koettel-alarm", "--no-notes", "--paper", "a4", "--out", pdf)
    return json.loads(rulespal("import", "--json", pdf))["id"]


def main():
    with tempfile.TemporaryDirectory() as scratch, Desktop(Path(scratch, "home"), LANGUAGE="en") as desktop:
        # Neither the voice offer nor a lesson may cover a picture.
        save_settings(Folders.inside(Path(scratch, "home")), Settings(voice=False, lessons=False))
        desktop.start()
        desktop.click("play-schattenwald")
        photograph(desktop, "book")
        desktop.quit()

        desktop.start("play", "schattenwald", "--chapter", 4, "--seats", "human,human,human", "--seed", 8)
        follow_hints(desktop, 13)
        photograph(desktop, "table")
        film_the_tilt(desktop, Path(scratch))
        desktop.quit()

        desktop.start("play", "koettel-alarm", "--seats", "careful,random,hasty,clumsy", "--seed", 2)
        photograph(desktop, "meadow", settle=14)
        desktop.quit()

        desktop.start("read", import_own_pdf(desktop, Path(scratch)))
        desktop.press("F2")
        time.sleep(2)
        desktop.xdotool("type", "What happens if I knock over the cat?")
        desktop.press("Return")
        photograph(desktop, "chat", settle=3)


if __name__ == "__main__":
    main()
