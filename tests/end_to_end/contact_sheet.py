"""Photographs the table of each chapter in the real app, and lays all of them side by side.

python tests/end_to_end/contact_sheet.py FOLDER

Writes 01.png to 18.png and sheet.jpg there. Needs Xvfb, xdotool and ImageMagick.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.desktop import Desktop

from rulespal_desktop.schattenwald.campaign.loading import bundled_pack

SEATS = "human,human,human"
_IN_THE_WAY = ("No, thank you", "remembered")
_AT_REST = "all(getattr(each, 'at_rest', True) for each in QApplication.allWidgets() if each.isVisible())"


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    tables = {chapter.number: folder / f"{chapter.number:02}.png" for chapter in bundled_pack().chapters}
    with tempfile.TemporaryDirectory() as home, Desktop(home, LANGUAGE="en") as desktop:
        for number, file in tables.items():
            desktop.start("play", "schattenwald", "--chapter", number, "--seats", SEATS, "--seed", number)
            for button in _IN_THE_WAY:
                if desktop.ask(f"bool(find({button!r}))"):
                    desktop.click(button)
                    desktop.wait_for(f"not find({button!r})")
            desktop.wait_for(_AT_REST)
            desktop.screenshot(file, settle=0.6)
            desktop.terminate()
    layout = ["-tile", "3x", "-geometry", "640x+4+4", "-background", "black"]
    subprocess.run(["montage", *tables.values(), *layout, folder / "sheet.jpg"], check=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
