"""The real `rulespal` as someone sees it who cannot read: every letter is a block. Linux only.

    python tests/support/wordless.py [ARGUMENTS]

`Desktop(home, RULESPAL_WORDLESS="1")` does the same on a virtual screen. Digits and punctuation stay.
"""

import os
import sys
import tempfile
from pathlib import Path

from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from rulespal_desktop.cli.main import main
from rulespal_desktop.resources import resource_path
from rulespal_desktop.ui.kit import fonts


def write_block_font(source, target):
    """The letters keep their widths, so that lines break as they would."""
    font = TTFont(source)
    kept = {name for code, name in font.getBestCmap().items() if not chr(code).isalpha() and code < 0x2100}
    height = font["head"].unitsPerEm * 6 // 10
    for name in set(font.getGlyphOrder()) - kept:
        width, pen = font["hmtx"][name][0], TTGlyphPen(None)
        pen.moveTo((0, 0))
        for corner in ((0, height), (width, height), (width, 0)):
            pen.lineTo(corner)
        pen.closePath()
        font["glyf"][name], font["hmtx"][name] = pen.glyph(), (width, 0)
    font.save(target)


def main_without_words():
    """The block fonts are the only ones that fontconfig knows, so every family falls back on them."""
    with tempfile.TemporaryDirectory() as folder:
        for source in resource_path("fonts").glob("*.ttf"):
            write_block_font(source, Path(folder, source.name))
        config = Path(folder, "fonts.conf")
        config.write_text(f"<fontconfig><dir>{folder}</dir><cachedir>{folder}/cache</cachedir></fontconfig>")
        os.environ["FONTCONFIG_FILE"] = str(config)
        fonts.load_fonts = lambda: None
        return main()


if __name__ == "__main__":
    sys.exit(main_without_words())
