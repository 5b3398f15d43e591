"""Reads the words in a picture of a page."""

import contextlib
import math
import re
from collections.abc import Iterator
from statistics import median

import msgspec
from PIL import Image, ImageChops, ImageOps, ImageStat

from rulespal_desktop.files import write_atomically
from rulespal_desktop.rulebook.importers.draft import Recognition
from rulespal_desktop.rulebook.importers.pdf.recognition.engine import Found, open_engine, read_lines
from rulespal_desktop.rulebook.importers.pdf.recognition.ink import densest_text, grey_picture, on_white
from rulespal_desktop.rulebook.importers.pdf.text import Page, Rect, Style, Word
from rulespal_desktop.rulebook.pages import Pages
from rulespal_desktop.rulebook.placement import Box
from rulespal_desktop.rulebook.search.grammar import guess_language

_PIXELS = 5_000_000  # An A4 page at about 230 dpi.
_MOST_PIXELS = 14_000_000
_LEAST_SCALE = 200 / 72  # Large sheets have no larger type.
_LOWEST_LINE, _GOOD_LINE = 18, 26  # Pixels.
_PROBE_PIXELS = 560
_SURE = 60  # Tesseract's confidence, of 100.
_BOLD = 1.28  # Times the usual width of a stroke.
_SAME_SIZE = 1.22  # The measured height of lines in one type varies by this much.
_SAME_WIDTH = 1.15
_PLAIN_WORD = re.compile(r"\w[a-zäöüß]{2,}[.,:]?")
_BULLETS = frozenset({"e", "®", "«", "»", "*", "°", "©", "¢", "+", "@"})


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
    area = page.width * page.height
    largest = math.sqrt(_MOST_PIXELS / area)
    scale = min(largest, max(math.sqrt(_PIXELS / area), _LEAST_SCALE))
    picture = on_white(grey_picture(pages, Box(page.number), scale))
    turns, sample = _probe(picture)
    if sample and (height := median(word.height for word in sample)) < _LOWEST_LINE and scale < largest:
        scale = min(largest, scale * _GOOD_LINE / max(1, height))
        picture = on_white(grey_picture(pages, Box(page.number), scale))
    picture = picture.rotate(90 * turns, expand=True)
    # Both models at once take longer, and the English one takes the dots off umlauts.
    model = _model_for(sample) or "deu"
    lines = _read(picture, model)
    if (better := _model_for([word for line in lines for word in line]) or model) != model:
        lines = _read(picture, better)
    origin = Rect(0, 0, page.width, page.height).turned(turns)
    words = list(_styled(lines, picture, scale))
    for word in words:
        word.left, word.right = word.left + origin.left, word.right + origin.left
        word.baseline, word.turns = word.baseline + origin.top, turns
    return words


def _read(picture: Image.Image, model: str) -> list[list[Found]]:
    with open_engine(model) as engine:
        lines = read_lines(engine, picture)
    sure = list(filter(_is_text, lines))
    return [line for line in lines if _is_text(line) or any(_goes_on(above, line) for above in sure)]


def _goes_on(above: list[Found], line: list[Found]) -> bool:
    """Whether a doubtful line stands where the next line of a paragraph would."""
    height, first = above[0].height, line[0]
    is_under = 0 < first.baseline - above[0].baseline < 2 * height
    is_flush = abs(first.rect.left - above[0].rect.left) < height
    return is_under and is_flush and len(above) > 3 and any(_PLAIN_WORD.fullmatch(word.text) for word in line)


def _model_for(words: list[Found]) -> str | None:
    language = guess_language(" ".join(word.text for word in words))
    return {"de": "deu", "en": "eng"}[language] if language else None


def _probe(picture: Image.Image) -> tuple[int, list[Found]]:
    """How the text is turned, by the way up in which a piece of it reads best; and that piece's words."""
    piece = picture.crop(densest_text(picture, _PROBE_PIXELS))
    tries = []
    with open_engine("deu") as engine:
        for turns in range(4):
            lines = read_lines(engine, piece.rotate(90 * turns, expand=True))
            words = [word for line in lines for word in line if len(word.text) > 2]
            sure = sum(word.confidence > 80 and word.rect.width > word.rect.height for word in words)
            if sure >= max(4, len(words) / 3):
                return turns, words
            tries.append((sure, turns, words))
    sure, turns, words = max(tries, key=lambda found: found[0])
    return (turns, words) if sure >= 4 + 2 * tries[0][0] else tries[0][1:]


def _is_text(line: list[Found]) -> bool:
    """Tesseract also reads letters into drawings, but few in a row and with little confidence."""
    sure = sum(sum(map(str.isalnum, word.text)) for word in line if word.confidence >= _SURE)
    total = sum(len(word.text) for word in line)
    has_word = any(word.confidence >= _SURE and re.search(r"\w{3}|\d", word.text) for word in line)
    # Coarse print makes it unsure of whole lines, which are still mostly right.
    is_prose = sum(bool(_PLAIN_WORD.fullmatch(word.text)) for word in line) > max(3, len(line) / 2)
    is_certain = sure > 0 and min(word.confidence for word in line) > 90
    return (has_word and (is_prose or sure >= max(3, 0.4 * total))) or is_certain


def _styled(lines: list[list[Found]], picture: Image.Image, scale: float) -> Iterator[Word]:
    if not lines:
        return
    usual = median(word.height for line in lines for word in line)
    strokes = {word: _stroke(picture, word.rect) for line in lines for word in line}
    thick = _BOLD * median(strokes.values())
    usual_width = median(_letter_width([word]) for line in lines for word in line)
    for line in lines:
        # A line's height depends on its letters, so their width must tell the same.
        shares = line[0].height / usual, _letter_width(line) / usual_width
        is_larger = shares[0] > _SAME_SIZE and (shares[1] > _SAME_WIDTH or shares[0] > _SAME_SIZE**2)
        is_smaller = shares[0] < 1 / _SAME_SIZE and shares[1] < 1 / _SAME_WIDTH
        size = round((line[0].height if is_larger or is_smaller else usual) / scale * 2) / 2
        all_bold = median(strokes[word] for word in line) > thick and len(line) < 4
        for word in line:
            is_inner = word is not line[0] and word is not line[-1]
            text = "•" if word is line[0] and len(line) > 1 and word.text in _BULLETS else word.text
            # A doubtful number in a sentence is better than a sentence that seems to have none.
            is_spelled = sum(map(str.isalnum, text)) > (0 if is_inner else 2)
            if word.confidence >= _SURE / 2 or is_spelled or text == "•":
                style = Style(max(1, size), all_bold or strokes[word] > thick)
                yield Word(
                    text, word.rect.left / scale, word.rect.right / scale, word.baseline / scale, style
                )


def _letter_width(words: list[Found]) -> float:
    return max(1, sum(word.rect.width for word in words)) / sum(len(word.text) for word in words)


def _stroke(picture: Image.Image, rect: Rect) -> float:
    """The mean width of a word's strokes: its ink, over half the length of the ink's edges."""
    ink = ImageOps.autocontrast(picture.crop(rect)).point(lambda level: 255 * (level < 128))
    edges = sum(
        ImageStat.Stat(ImageChops.difference(ink, ImageChops.offset(ink, *step))).sum[0]
        for step in ((1, 0), (0, 1))
    )
    return 2 * ImageStat.Stat(ink).sum[0] / max(1, edges)
