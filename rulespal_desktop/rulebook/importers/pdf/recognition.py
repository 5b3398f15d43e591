"""Reads the words in a picture of a page, with Tesseract."""

import contextlib
import math
import os
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import msgspec
from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from rulespal_desktop.files import write_atomically
from rulespal_desktop.resources import resource_path
from rulespal_desktop.rulebook.importers.cleaning import clean
from rulespal_desktop.rulebook.importers.draft import Recognition
from rulespal_desktop.rulebook.importers.pdf.text import Page, Rect, Style, Word, around
from rulespal_desktop.rulebook.pages import Pages
from rulespal_desktop.rulebook.placement import Box
from rulespal_desktop.rulebook.search.grammar import guess_language

_PIXELS = 5_000_000  # An A4 page at about 230 dpi.
_LOGO_WIDTHS = (300, 420, 560, 700, 850, 1000)  # Pixels. Ornaments mislead in a different way at each size.
_SPARSE_TEXT = 11
_SURE = 60  # Tesseract's confidence, of 100.
_BOLD = 1.28  # Times the usual width of a stroke.
_SAME_SIZE = 1.22  # The measured height of lines in one type varies by this much.
_BULLETS = frozenset({"e", "®", "«", "»", "*", "°", "©", "¢", "+", "@"})


class _Found(NamedTuple):
    text: str
    rect: Rect  # In pixels.
    baseline: float
    height: float  # Of its line.
    confidence: float


def recognised_words(pages: Pages, page: Page, digest: str, recognition: Recognition) -> list[Word] | None:
    """None if they are not known yet and recognition is postponed."""
    path = recognition.folder and recognition.folder / f"{digest}.{page.number}.json"
    with contextlib.suppress(OSError, msgspec.DecodeError):
        if path:
            return msgspec.json.decode(path.read_bytes(), type=list[Word])
    if recognition.postponed:
        return None
    words = recognise(pages, page)
    with contextlib.suppress(OSError):  # It only saves time.
        if path:
            write_atomically(path, msgspec.json.encode(words))
    return words


def recognise(pages: Pages, page: Page) -> list[Word]:
    scale = math.sqrt(_PIXELS / (page.width * page.height))
    picture = _picture(pages, Box(page.number), scale)
    with _engine("deu") as engine:
        turns, sample = _probe(engine, picture)
        picture = picture.rotate(90 * turns, expand=True)
        # Both models at once take longer, and the English one takes the dots off umlauts.
        with _engine("eng") if guess_language(sample) == "en" else contextlib.nullcontext(engine) as chosen:
            lines = [line for line in _lines(chosen, picture) if _is_text(line)]
    origin = Rect(0, 0, page.width, page.height).turned(turns)
    words = list(_styled(lines, picture, scale))
    for word in words:
        word.left, word.right = word.left + origin.left, word.right + origin.left
        word.baseline, word.turns = word.baseline + origin.top, turns
    return words


def read_logo(source: Path | bytes, page: Page) -> str:
    """The largest lettering at the top of a page, if it is drawn and reads the same at two sizes."""
    if not page.has_art_on_top:
        return ""
    readings: Counter[str] = Counter()
    top = Box(page.number, bottom=min(0.5, 0.7 * page.width / page.height))
    with contextlib.closing(Pages(source)) as pages, _engine("eng") as engine:
        engine.SetPageSegMode(_SPARSE_TEXT)
        whole = _picture(pages, top, _LOGO_WIDTHS[-1] / max(page.width, page.height / 3))
        whole = ImageOps.invert(whole) if ImageStat.Stat(whole).median[0] < 128 else whole
        for width in _LOGO_WIDTHS:
            picture = ImageOps.contain(whole, (width, 3 * width))
            # Only thick strokes outlast this, so small print and fine ornaments go.
            picture = picture.filter(ImageFilter.MaxFilter(3)).filter(ImageFilter.MinFilter(3))
            found = []
            for line in _lines(engine, picture):
                words = [word for word in line if word.confidence > 60 and re.search(r"\w\w|\d", word.text)]
                text = " ".join(re.sub(r"^\W+|\W+$", "", word.text) for word in words)
                if sum(map(str.isalpha, text)) > 3:
                    rect = Rect(*(x * page.width / picture.width for x in around(w.rect for w in words)))
                    drawn = page.recognised or not any(rect.holds(word.on_page) for word in page.words)
                    found += [(rect.area, text)] * (drawn and rect.height > 2 * page.body.size)
            readings.update(text for _, text in sorted(found)[-1:])
    return next((text for text, count in readings.most_common(1) if count > 1), "")


def _picture(pages: Pages, box: Box, scale: float) -> Image.Image:
    data, width, height = pages.render(box, scale, grey=True)
    return Image.frombytes("L", (width, height), data)


def _engine(language: str) -> Any:
    import tesserocr

    tesserocr.set_leptonica_log_level(tesserocr.LeptLogLevel.NONE)
    settings = {
        "debug_file": os.devnull,
        "thresholding_method": "2",
        "user_defined_dpi": "230",
    }
    return tesserocr.PyTessBaseAPI(str(resource_path("recognition")), language, variables=settings)


def _probe(engine: Any, picture: Image.Image) -> tuple[int, str]:
    """How the text is turned, by the way up in which a piece from the middle reads best; and that piece."""
    side = min(picture.size) // 6
    x, y = picture.width // 2, picture.height // 2
    sample = picture.crop((x - side, y - side, x + side, y + side))
    scores = []
    for turns in range(4):
        lines = _lines(engine, sample.rotate(90 * turns))
        words = [word for line in lines for word in line if len(word.text) > 2]
        scores.append(sum(word.confidence > 80 and word.rect.width > word.rect.height for word in words))
        if scores[-1] >= max(4, len(words) / 2):
            return turns, " ".join(word.text for word in words)
    return scores.index(max(scores)) if max(scores) >= 4 + 2 * scores[0] else 0, ""


def _lines(engine: Any, picture: Image.Image) -> list[list[_Found]]:
    from tesserocr import RIL, iterate_level

    engine.SetImageBytes(picture.tobytes(), picture.width, picture.height, 1, picture.width)
    engine.Recognize()
    lines: list[list[_Found]] = []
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
            lines[-1].append(_Found(text, rect, baseline, height, result.Confidence(RIL.WORD)))
    return list(filter(None, lines))


def _is_text(line: list[_Found]) -> bool:
    """Tesseract also reads letters into drawings, but few in a row and with little confidence."""
    sure = sum(sum(map(str.isalnum, word.text)) for word in line if word.confidence >= _SURE)
    total = sum(len(word.text) for word in line)
    has_word = any(word.confidence >= _SURE and re.search(r"\w{3}|\d", word.text) for word in line)
    return (has_word and sure >= max(3, 0.4 * total)) or (
        sure > 0 and min(word.confidence for word in line) > 90
    )


def _styled(lines: list[list[_Found]], picture: Image.Image, scale: float) -> Iterator[Word]:
    if not lines:
        return
    usual = median(word.height for line in lines for word in line)
    strokes = {word: _stroke(picture, word.rect) for line in lines for word in line}
    thick = _BOLD * median(strokes.values())
    for line in lines:
        height = line[0].height
        size = round((usual if 1 / _SAME_SIZE < height / usual < _SAME_SIZE else height) / scale * 2) / 2
        all_bold = median(strokes[word] for word in line) > thick and len(line) < 4
        for word in line:
            text = "•" if word is line[0] and len(line) > 1 and word.text in _BULLETS else word.text
            if word.confidence >= _SURE / 2 or sum(map(str.isalnum, text)) > 2 or text == "•":
                style = Style(max(1, size), all_bold or strokes[word] > thick)
                yield Word(
                    text, word.rect.left / scale, word.rect.right / scale, word.baseline / scale, style
                )


def _stroke(picture: Image.Image, rect: Rect) -> float:
    """The mean width of a word's strokes: its ink, over half the length of the ink's edges."""
    ink = ImageOps.autocontrast(picture.crop(rect)).point(lambda level: 255 * (level < 128))
    edges = sum(
        ImageStat.Stat(ImageChops.difference(ink, ImageChops.offset(ink, *step))).sum[0]
        for step in ((1, 0), (0, 1))
    )
    return 2 * ImageStat.Stat(ink).sum[0] / max(1, edges)
