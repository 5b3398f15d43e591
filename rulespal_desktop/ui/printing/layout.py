"""Dividing a rectangle. A size of None shares what the fixed sizes leave over."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from rulespal_desktop.ui.kit.painting import inset


def rows(rect: QRectF, *heights: float | None, gap: float = 0) -> list[QRectF]:
    spans = _spans(rect.top(), rect.height(), heights, gap)
    return [QRectF(rect.left(), top, rect.width(), height) for top, height in spans]


def columns(rect: QRectF, *widths: float | None, gap: float = 0) -> list[QRectF]:
    spans = _spans(rect.left(), rect.width(), widths, gap)
    return [QRectF(left, rect.top(), width, rect.height()) for left, width in spans]


def grid(rect: QRectF, across: int, down: int, gap: float = 0) -> list[QRectF]:
    """Equal cells, in reading order."""
    return [
        cell
        for row in rows(rect, *[None] * down, gap=gap)
        for cell in columns(row, *[None] * across, gap=gap)
    ]


def square(rect: QRectF, side: float) -> QRectF:
    """A square in the middle of `rect`."""
    return inset(rect, (rect.width() - side) / 2, (rect.height() - side) / 2)


def _spans(
    start: float, length: float, sizes: tuple[float | None, ...], gap: float
) -> Iterator[tuple[float, float]]:
    spare = length - sum(filter(None, sizes)) - gap * (len(sizes) - 1)
    for size in sizes:
        span = spare / sizes.count(None) if size is None else size
        yield start, span
        start += span + gap
