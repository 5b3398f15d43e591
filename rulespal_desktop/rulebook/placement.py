"""Where the words of a book stand on the pages of the file that it was imported from."""

import struct
from bisect import bisect_left
from collections.abc import Iterable, Iterator

from msgspec import Struct

_WORD = struct.Struct("<IHH4H")  # Offset in the text, length, page, and the four edges.
_STEPS = 0xFFFF


class Box(Struct, frozen=True, array_like=True):
    """A rectangle on a page as it is shown, so turned and cropped: 0 to 1 from its top left corner."""

    page: int  # Counted from 1.
    left: float = 0
    top: float = 0
    right: float = 1
    bottom: float = 1

    def united(self, other: "Box") -> "Box":
        left, top = min(self.left, other.left), min(self.top, other.top)
        return Box(self.page, left, top, max(self.right, other.right), max(self.bottom, other.bottom))


def pack(words: Iterable[tuple[int, int, Box]]) -> bytes:
    """Takes each word's start, end and box. A long book has 200,000, too many to keep as objects."""
    return b"".join(
        _WORD.pack(start, min(end - start, _STEPS), box.page, *_steps(box)) for start, end, box in words
    )


def word_boxes(packed: bytes, start: int, end: int) -> Iterator[Box]:
    """The words that lie at least partly between the two offsets."""
    first = bisect_left(_starts(packed), start, key=lambda at: sum(_WORD.unpack_from(packed, at)[:2]))
    for offset, length, page, *edges in _WORD.iter_unpack(memoryview(packed)[first * _WORD.size :]):
        if offset >= end:
            return
        if offset + length > start:
            yield Box(page, *(edge / _STEPS for edge in edges))


def offset_at(packed: bytes, page: int, top: float) -> int:
    """Of the first word from that height of that page on, or else of the last."""
    first = bisect_left(_starts(packed), page, key=lambda at: _WORD.unpack_from(packed, at)[2])
    offset = 0
    for at in _starts(packed)[max(0, first - 1) :]:
        offset, _, its_page, _, its_top, _, _ = _WORD.unpack_from(packed, at)
        if (its_page, its_top) >= (page, round(min(1, top) * _STEPS)):
            break
    return offset


def joined(boxes: Iterable[Box]) -> tuple[Box, ...]:
    """One box for each run of neighbours in a line."""
    runs: list[Box] = []
    for box in boxes:
        if runs and _follows(runs[-1], box):
            runs[-1] = runs[-1].united(box)
        else:
            runs.append(box)
    return tuple(runs)


def _starts(packed: bytes) -> range:
    return range(0, len(packed), _WORD.size)


def _follows(run: Box, word: Box) -> bool:
    height = min(run.bottom - run.top, word.bottom - word.top)
    shared = min(run.bottom, word.bottom) - max(run.top, word.top)
    return run.page == word.page and shared > 0.6 * height and -height < word.left - run.right < 2 * height


def _steps(box: Box) -> list[int]:
    shares = box.left, box.top, box.right, box.bottom
    return [_STEPS if share > 1 else round(share * _STEPS) if share > 0 else 0 for share in shares]
