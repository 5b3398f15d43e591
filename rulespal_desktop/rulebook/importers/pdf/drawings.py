"""What the drawings of a page mean for its text: strokes through and under words, icons, and figures."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from rulespal_desktop.rulebook.document import SYMBOL
from rulespal_desktop.rulebook.importers.pdf.objects import Objects
from rulespal_desktop.rulebook.importers.pdf.text import Page, Rect, Word, around, main_style

_MOST_CLUSTERS = 400
_CAPTION_WORDS = 8  # A drawing with more words of the running text on it is their background.


class _Rows:
    """Finds the upright words at some height."""

    def __init__(self, words: list[Word]) -> None:
        self._words = sorted((word for word in words if not word.turns), key=lambda word: word.baseline)
        self._baselines = [word.baseline for word in self._words]

    def between(self, top: float, bottom: float) -> list[Word]:
        return self._words[bisect_left(self._baselines, top) : bisect_right(self._baselines, bottom)]

    def within(self, rect: Rect) -> list[Word]:
        return [word for word in self.between(rect.top, rect.bottom + 12) if rect.holds(word.rect)]


def apply_drawings(page: Page, objects: Objects) -> None:
    if not objects.shapes and not objects.images:
        return
    size = main_style(page.words).size
    rows = _Rows(page.words)
    strokes = [rect for rect in objects.shapes if rect.height < size / 4 and rect.width > size]
    struck = {id(word) for stroke in strokes for word in _struck(stroke, rows)}
    page.words = [word for word in page.words if id(word) not in struck]

    shapes = [rect for rect in objects.shapes if min(rect.width, rect.height) >= size / 4]
    small = [rect for rect in (*objects.images, *shapes) if _is_small(rect, size)]
    _insert_icons(page, [rect for rect in _clusters(small, -0.5) if _is_small(rect, size)], rows)

    def is_art(rect: Rect) -> bool:
        if _is_small(rect, size):
            return True
        prose = sum(word.style.size >= 0.9 * size for word in rows.within(rect))
        return prose <= _CAPTION_WORDS and rect.area < 0.6 * page.width * page.height

    images, shapes = list(filter(is_art, objects.images)), list(filter(is_art, shapes))
    for rect in _clusters([*images, *shapes], size / 2):
        is_picture = any(map(rect.holds, images)) or sum(map(rect.holds, shapes)) > 5
        is_banner = any(word.style.size > 1.1 * size for word in rows.within(rect)) and rect.height < 6 * size
        if is_picture and not is_banner and min(rect.width, rect.height) > 2.5 * size and is_art(rect):
            page.figures.append(rect)


def _is_small(rect: Rect, size: float) -> bool:
    return rect.height < 2.6 * size and rect.width < 4 * size


def _struck(stroke: Rect, rows: _Rows) -> Iterator[Word]:
    """Marks the words above a stroke as underlined, and yields those that it runs through."""
    y = (stroke.top + stroke.bottom) / 2
    near = [
        word
        for word in rows.between(y - 8, y + 12)
        if stroke.left - 1 < word.left and word.right < stroke.right + word.style.size / 2
    ]
    through = [word for word in near if 0.18 < (word.baseline - y) / word.style.size < 0.45]
    under = [word for word in near if 0 < (y - word.baseline) / word.style.size < 0.3]
    for words in filter(None, (through, under)):
        # A table's rule or a line in the background is longer than the words.
        if stroke.width < around(word.rect for word in words).width + words[0].style.size:
            for word in words:
                word.style = word.style._replace(underlined=True)
            yield from words if words is through else ()


def _clusters(rects: list[Rect], reach: float) -> list[Rect]:
    clusters: list[Rect] = []
    for rect in rects:
        while touching := [
            other
            for other in clusters
            if other.left - reach < rect.right
            and rect.left - reach < other.right
            and other.top - reach < rect.bottom
            and rect.top - reach < other.bottom
        ]:
            clusters = [other for other in clusters if other not in touching]
            rect = around([rect, *touching])
        if len(clusters) < _MOST_CLUSTERS:
            clusters.append(rect)
    return clusters


def _insert_icons(page: Page, rects: list[Rect], rows: _Rows) -> None:
    before: dict[int, list[Word]] = {}
    after: dict[int, list[Word]] = {}
    for rect in sorted(rects):
        line = [
            word
            for word in rows.between(rect.top, rect.bottom + 12)
            if rect.top < word.baseline - word.style.size / 3 < rect.bottom
            and rect.height < 2.6 * word.style.size
        ]
        if any(word.rect.common(rect).width > min(rect.width, word.rect.width) / 2 for word in line):
            continue  # A badge or a highlight behind text.
        ends = [(after.get(id(word), [word])[-1].right, word) for word in line if word.left < rect.left]
        end, left = max(ends, key=lambda found: found[0], default=(0, None))
        right = min((word for word in line if word.left >= rect.left), key=lambda w: w.left, default=None)
        if left and rect.left - end < 0.8 * left.style.size and rect.height > left.style.size / 3:
            after.setdefault(id(left), []).append(_icon(rect, left, SYMBOL))
        elif right and (gap := (right.left - rect.right) / right.style.size) < 2:
            if max(rect.width, rect.height) < 0.65 * right.style.size:
                before.setdefault(id(right), []).append(_icon(rect, right, "•"))
            elif gap < 0.8:
                before.setdefault(id(right), []).append(_icon(rect, right, SYMBOL))
    page.words = [
        found for word in page.words for found in (*before.get(id(word), ()), word, *after.get(id(word), ()))
    ]


def _icon(rect: Rect, neighbour: Word, text: str) -> Word:
    return Word(text, rect.left, rect.right, neighbour.baseline, neighbour.style, icon=rect)
