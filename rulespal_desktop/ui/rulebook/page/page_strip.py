"""The original pages one below the other: where each lies, and which place of the book a height is."""

from bisect import bisect_right
from collections.abc import Iterator
from math import ceil

from PySide6.QtCore import QRectF

from rulespal_desktop.rulebook.document import Edition
from rulespal_desktop.rulebook.placement import Box, offset_at, word_boxes
from rulespal_desktop.storage.reading import Place
from rulespal_desktop.ui.services.rulebooks.pictures import PageFile, PageTile

GAP = 10
# A page fills the width, but no more of a wide window than this many pixels a point, or in all.
_WIDEST_SCALE, _WIDEST_PAGE = 1.9, 900
# Each tile costs a reading of its whole page, so they are large: most pages are one.
_TILE_PIXELS = 2048


class PageStrip:
    """In logical pixels, with every edge on a whole pixel of the screen."""

    def __init__(self, file: PageFile, room: int, zoom: float, ratio: float) -> None:
        self.file, self._ratio = file, ratio
        widths = [
            zoom * min(max(GAP, room - 2 * GAP), max(_WIDEST_PAGE, _WIDEST_SCALE * across))
            for across, _ in file.sizes
        ]
        self.width = max(room, int(max(widths, default=0)) + 2 * GAP)
        self.rects: list[QRectF] = []
        self.height = float(GAP)
        for width, (across, down) in zip(map(self.snapped, widths), file.sizes, strict=True):
            left, height = self.snapped((self.width - width) / 2), self.snapped(width * down / max(1, across))
            self.rects.append(QRectF(left, self.snapped(self.height), width, max(1, height)))
            self.height = self.rects[-1].bottom() + GAP

    def snapped(self, length: float) -> float:
        return round(length * self._ratio) / self._ratio

    def rect(self, number: int) -> QRectF:
        return self.rects[max(1, min(number, len(self.rects))) - 1]

    def page_at(self, y: float) -> int:
        return max(1, bisect_right(self.rects, y + GAP, key=QRectF.top))

    def position_at(self, y: float) -> float:
        """The page's number, and after the point how far down on it."""
        page = self.rect(number := self.page_at(y))
        return number + min(0.9999, max(0, (y - page.top() + GAP) / (page.height() + GAP)))

    def height_of(self, position: float) -> float:
        page = self.rect(int(position))
        return page.top() - GAP + position % 1 * (page.height() + GAP)

    def tiles(self, number: int, area: QRectF) -> Iterator[tuple[PageTile, QRectF]]:
        """Those of a page that touch the area, each with its place."""
        page, side = self.rect(number), _TILE_PIXELS / self._ratio
        scale = page.width() * self._ratio / max(1, self.file.sizes[number - 1][0])
        seen = page.intersected(area).translated(-page.topLeft())
        whole = QRectF(0, 0, page.width(), page.height())
        for row in range(int(seen.top() / side), ceil(seen.bottom() / side)):
            for column in range(int(seen.left() / side), ceil(seen.right() / side)):
                part = QRectF(column * side, row * side, side, side).intersected(whole)
                left, right = part.left() / page.width(), part.right() / page.width()
                box = Box(number, left, part.top() / page.height(), right, part.bottom() / page.height())
                yield PageTile(self.file.path, box, scale), part.translated(page.topLeft())


def place_at(edition: Edition, position: float, reach: float) -> Place:
    """A heading down to `reach`, a later position, has taken over."""
    page, top = int(reach), reach % 1
    section, lowest = None, -1.0
    for other in edition.sections:
        if box := other.heading_box:
            if box.page < page and lowest < 0:
                section = other
            # Of headings side by side, the first.
            elif box.page == page and lowest + 0.01 < box.top <= top:
                section, lowest = other, box.top
    if section is None:
        return Place(page=position)
    offset = offset_at(section.words, int(position), position % 1)
    return Place(section.id, min(1, offset / max(1, len(section.text))), position)


def box_at(edition: Edition, place: Place) -> Box | None:
    """Where a place in the text is printed."""
    if not (section := edition.section(place.section)):
        return None
    words = word_boxes(section.words, int(place.share * len(section.text)), len(section.text))
    return next(words, section.heading_box) if place.share else section.heading_box
