"""Runs Tesseract."""

import locale
import os
import sys
from typing import Any, NamedTuple

from PIL import Image

from rulespal_desktop.resources import resource_path
from rulespal_desktop.rulebook.importers.cleaning import clean
from rulespal_desktop.rulebook.importers.pdf.text import Rect


class Found(NamedTuple):
    text: str
    rect: Rect  # In pixels.
    baseline: float
    height: float  # Of its line.
    confidence: float


def open_engine(model: str, *, on_plain: bool = True) -> Any:
    if sys.platform == "win32":
        # tesserocr passes paths as UTF-8, and Tesseract opens them with fopen, which takes them in the C
        # runtime's code page. Importing it already asks for a path.
        locale.setlocale(locale.LC_CTYPE, ".UTF8")
    import tesserocr

    tesserocr.set_leptonica_log_level(tesserocr.LeptLogLevel.NONE)
    settings = {"debug_file": os.devnull, "user_defined_dpi": "230"}
    # On plain white, one threshold serves, and no doubtful line needs a second reading as a negative.
    settings |= {"invert_threshold": "0"} if on_plain else {"thresholding_method": "2"}
    return tesserocr.PyTessBaseAPI(str(resource_path("recognition")), model, variables=settings)


def read_lines(engine: Any, picture: Image.Image) -> list[list[Found]]:
    from tesserocr import RIL, iterate_level

    engine.SetImageBytes(picture.tobytes(), picture.width, picture.height, 1, picture.width)
    engine.Recognize()
    lines: list[list[Found]] = []
    if (results := engine.GetIterator()) is None:
        return lines
    for result in iterate_level(results, RIL.WORD):
        if result.Empty(RIL.WORD):
            continue
        if result.IsAtBeginningOf(RIL.TEXTLINE) or not lines:
            lines.append([])
        rect = Rect(*result.BoundingBox(RIL.WORD))
        (x0, y0), (x1, y1) = result.Baseline(RIL.TEXTLINE)
        if x1 - x0 > abs(y1 - y0) and (text := clean(result.GetUTF8Text(RIL.WORD)).strip()):
            baseline = y0 + (y1 - y0) * ((rect.left + rect.right) / 2 - x0) / (x1 - x0)
            height = result.RowAttributes()["row_height"]
            lines[-1].append(Found(text, rect, baseline, height, result.Confidence(RIL.WORD)))
    return list(filter(None, lines))
