"""Reads the lettering of a logo."""

import contextlib
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageFilter, ImageOps, ImageStat

from rulespal_desktop.rulebook.importers.pdf.recognition.engine import Found, open_engine, read_lines
from rulespal_desktop.rulebook.importers.pdf.recognition.ink import grey_picture, on_white
from rulespal_desktop.rulebook.importers.pdf.text import Page, Rect, around
from rulespal_desktop.rulebook.pages import Pages
from rulespal_desktop.rulebook.placement import Box

# Pixels. Ornaments mislead in a different way at each size, and the smallest blur them away.
_WIDTHS = (130, 200, 300, 420, 560, 700, 850, 1000)
_SMALL = 300
_SPARSE_TEXT = 11
_LIKELY, _CERTAIN = 60, 90  # Tesseract's confidence, of 100.


class Logo(NamedTuple):
    name: str  # Empty if in doubt.
    guesses: list[str]  # Every reading, however doubtful.


class _Lettering(NamedTuple):
    area: float
    text: str
    confidence: float


def read_logo(source: Path | bytes, page: Page) -> Logo:
    """The largest drawn lettering at the top of a page, if it reads the same twice or beyond doubt."""
    if not page.has_art_on_top:
        return Logo("", [])
    top = Box(page.number, bottom=min(0.5, 0.7 * page.width / page.height))
    with contextlib.closing(Pages(source)) as pages:
        whole = grey_picture(pages, top, _WIDTHS[-1] / max(page.width, page.height / 3))
    readings, guesses = [], []
    with open_engine("eng", on_plain=False) as engine:
        engine.SetPageSegMode(_SPARSE_TEXT)
        for picture in _pictures(whole):
            lines, scale = read_lines(engine, picture), page.width / picture.width
            likely = [[word for word in line if word.confidence > _LIKELY] for line in lines]
            readings += _largest(likely, page, scale)
            guesses += [found.text for found in _largest(lines, page, scale)]
    counts = Counter(found.text for found in readings)
    least = max((found.area for found in readings), default=0) / 2
    names = [
        found.text
        for found in readings
        if found.area >= least and (counts[found.text] > 1 or found.confidence > _CERTAIN)
    ]
    return Logo(max(names, key=counts.__getitem__, default=""), guesses)


def _pictures(whole: Image.Image) -> Iterator[Image.Image]:
    positive = ImageOps.invert(whole) if ImageStat.Stat(whole).median[0] < 128 else whole
    for width in _WIDTHS:
        picture = ImageOps.contain(positive, (width, 3 * width))
        if width <= _SMALL:
            yield from (picture, on_white(picture))
        if width >= _SMALL:
            # Only thick strokes outlast this, so small print and fine ornaments go.
            yield picture.filter(ImageFilter.MaxFilter(3)).filter(ImageFilter.MinFilter(3))


def _largest(lines: list[list[Found]], page: Page, scale: float) -> list[_Lettering]:
    found = []
    for line in lines:
        words = [word for word in line if re.search(r"\w\w|\d", word.text)]
        text = " ".join(re.sub(r"^\W+|\W+$", "", word.text) for word in words)
        if sum(map(str.isalpha, text)) > 3:
            rect = Rect(*(edge * scale for edge in around(word.rect for word in words)))
            is_drawn = page.recognised or not any(rect.holds(word.on_page) for word in page.words)
            if is_drawn and rect.height > 2 * page.body.size:
                found.append(_Lettering(rect.area, text, min(word.confidence for word in words)))
    return sorted(found)[-1:]
