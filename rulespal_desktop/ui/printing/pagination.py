"""Where to cut a long text document into pages.

Qt's own pagination leaves headings alone at the foot of a page and splits notes, so the document is laid
out as one strip and cut between the stretches that belong together.
"""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QTextBlock, QTextCursor, QTextDocument

_PICTURE = "\ufffc"


class Stretch(NamedTuple):
    top: float
    bottom: float


def paginate(document: QTextDocument, start: float, height: float, used: float = 0) -> list[Stretch]:
    """What stands on each page, from `start` on. So much of the first page is `used` already."""
    pages = [Stretch(start - used, start)] if used else []
    for top, bottom in _unbreakable(document, start, height):
        if pages and bottom - pages[-1].top <= height:
            pages[-1] = Stretch(pages[-1].top, bottom)
            continue
        while bottom - top > height:
            pages.append(Stretch(top, top + height))
            top += height
        pages.append(Stretch(top, bottom))
    return pages


def to_draw(document: QTextDocument, page: Stretch) -> Stretch:
    """What to ask Qt for, so that it draws just this page: a PDF keeps even text that is clipped away."""
    hit = document.documentLayout().hitTest(
        QPointF(document.textWidth() / 2, page.top + 2), Qt.HitTestAccuracy.FuzzyHit
    )
    block = document.findBlock(hit)
    rest = [line for line in lines_of(block) if line.top > page.top - 1]
    if 1 < len(rest) < block.layout().lineCount() and not QTextCursor(block).currentTable():
        # Within a paragraph Qt begins one line above the first that it is asked for.
        return Stretch(rest[1].top + 2, page.bottom - 2)
    return Stretch(page.top + 2, page.bottom - 2)


def blocks_of(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def lines_of(block: QTextBlock) -> list[Stretch]:
    top = block.document().documentLayout().blockBoundingRect(block).top()
    lines = map(block.layout().lineAt, range(block.layout().lineCount()))
    return [Stretch(top + line.y(), top + line.y() + line.height()) for line in lines]


def _unbreakable(document: QTextDocument, start: float, height: float) -> list[Stretch]:
    merged: list[Stretch] = []
    for stretch in sorted(_ties(document, height)):
        if stretch.top < start:
            continue
        if merged and stretch.top < merged[-1].bottom - 1:
            merged[-1] = Stretch(merged[-1].top, max(merged[-1].bottom, stretch.bottom))
        else:
            merged.append(stretch)
    return merged


def _ties(document: QTextDocument, height: float) -> Iterator[Stretch]:
    for frame in document.rootFrame().childFrames():
        bounds = document.documentLayout().frameBoundingRect(frame)
        if bounds.height() < height / 2:
            yield Stretch(bounds.top() + frame.frameFormat().topMargin() - 1, bounds.bottom())
    yield from (row for row in _table_rows(document) if row.bottom - row.top < height / 2)
    leading: float | None = None
    for block in blocks_of(document):
        if not block.text() or not (lines := lines_of(block)):
            continue
        yield from lines
        # No single line of a paragraph stands apart from the rest.
        opening = Stretch(lines[0].top, lines[:2][-1].bottom)
        yield from (opening, Stretch(lines[-2:][0].top, lines[-1].bottom))
        if leading is not None and opening.bottom - leading < height * 0.8:
            yield Stretch(leading, opening.bottom)
        if block.blockFormat().headingLevel() or block.text() == _PICTURE or block.text().endswith(":"):
            # It needs what follows, unless a long run of its kind would then fit on no page.
            crowded = leading is not None and lines[-1].bottom - leading > height / 2
            leading = None if crowded else lines[0].top if leading is None else leading
        else:
            leading = None


def _table_rows(document: QTextDocument) -> Iterator[Stretch]:
    rows: dict[tuple[int, int], list[Stretch]] = {}
    for block in blocks_of(document):
        if block.text() and (table := QTextCursor(block).currentTable()):
            row = table.cellAt(block.position()).row()
            rows.setdefault((table.firstPosition(), row), []).extend(lines_of(block))
    for lines in filter(None, rows.values()):
        yield Stretch(min(line.top for line in lines), max(line.bottom for line in lines))
