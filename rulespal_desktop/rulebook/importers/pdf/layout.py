"""Gathers lines into blocks, and puts the blocks in reading order.

The author's order stands unless it contradicts the page. Layout programs write each story in order, but
the frames of a page in the order in which someone happened to draw them.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations, pairwise

from rulespal_desktop.rulebook.document import Figure
from rulespal_desktop.rulebook.importers.pdf.lines import page_lines, without_furniture
from rulespal_desktop.rulebook.importers.pdf.tables import find_tables
from rulespal_desktop.rulebook.importers.pdf.text import Grid, Line, Page, Rect, around
from rulespal_desktop.rulebook.importers.prose import MARKER, ends_sentence

_MOST_BLOCKS = 300  # Beyond that it is a map or an index, and the author's order has to do.
_LOOK_AHEAD = 12

Entry = Line | Grid | Figure


@dataclass(eq=False)
class _Block:
    lines: list[Line]
    rect: Rect
    grid: Grid | None = None
    figures: list[Figure] = field(default_factory=list)


def reading_order(pages: list[Page]) -> list[Entry]:
    repeats = Counter(_place(rect) for page in pages for rect in page.figures)
    blocks: list[_Block] = []
    for page, lines in zip(pages, without_furniture(list(map(page_lines, pages))), strict=True):
        directions = Counter(line.words[0].turns for line in lines for _ in line.words)
        own = [
            block
            for turns, _ in directions.most_common()
            for block in _ordered(_blocks([line for line in lines if line.words[0].turns == turns]))
        ]
        blocks += own
        for rect in sorted(page.figures, key=lambda rect: rect.top):
            # A picture in the same place on page after page is a decoration.
            if blocks and repeats[_place(rect)] < max(3, len(pages) / 3):
                _nearest(own or blocks[-1:], rect).figures.append(Figure(page.box(rect)))
    return [entry for block in _with_whole_sentences(blocks) for entry in _entries(block)]


def _place(rect: Rect) -> tuple[int, ...]:
    return tuple(round(edge / 4) for edge in rect)


def _nearest(blocks: list[_Block], figure: Rect) -> _Block:
    def distance(block: _Block) -> tuple[bool, float]:
        common = block.rect.common(figure)
        return block.rect.top > figure.bottom, max(0, -common.width) * 2 + max(0, -common.height)

    return min(blocks, key=distance)


def _entries(block: _Block) -> Iterator[Entry]:
    for line in block.lines:
        line.column = block.rect
    yield from [block.grid] if block.grid else block.lines
    yield from block.figures


def _blocks(lines: list[Line]) -> list[_Block]:
    tables = find_tables(lines)
    in_tables = {id(line) for grid in tables for line in grid.lines}
    blocks: list[_Block] = []
    for line in (line for line in lines if id(line) not in in_tables):
        for age, block in enumerate(reversed(blocks[-8:])):
            last = block.lines[-1]
            step = last.step_to(line)
            alike = abs(last.size - line.size) <= 0.12 * line.size
            slack = 1.5 * line.size if line.page.recognised else 1
            if step and step < 1.75 * line.size and alike and (not age or abs(last.left - line.left) < slack):
                block.lines.append(line)
                block.rect = around([block.rect, line.rect])
                break
        else:
            blocks.append(_Block([line], line.rect))
    blocks += [_Block(grid.lines, around(line.rect for line in grid.lines), grid) for grid in tables]
    return sorted(blocks, key=lambda block: block.lines[0].position)


def _is_above(upper: _Block, lower: _Block) -> bool:
    return upper.rect.top < lower.rect.top and upper.rect.common(lower.rect).width > upper.lines[0].size / 2


def _ordered(blocks: list[_Block]) -> list[_Block]:
    if len(blocks) > _MOST_BLOCKS:
        return blocks
    texts = {block: text for block in filter(_may_head, blocks) if (text := _text_under(block, blocks))}
    # Headings side by side, each with its own text, must not be read across.
    is_across = any(
        a in texts and b in texts and texts[a] is not texts[b] and a.rect.common(b.rect).height > 0
        for a, b in pairwise(blocks)
    )
    if not is_across and not any(_is_above(b, a) for a, b in combinations(blocks, 2)):
        return blocks
    waiting = {block: {other for other in blocks if _is_above(other, block)} for block in blocks}
    for block, text in texts.items():
        # A short heading over a wide text waits for the columns above that text.
        waiting[block] |= {other for other in waiting[text] if other.rect.bottom < block.rect.top}
    ordered: list[_Block] = []
    while waiting:
        free = [block for block, above in waiting.items() if not above]
        leftmost = [a for a in free if not any(_goes_first(b, a) for b in free)]
        ordered.append(min(leftmost or free, key=lambda block: block.rect.top))
        del waiting[ordered[-1]]
        for above in waiting.values():
            above.discard(ordered[-1])
    return ordered


def _may_head(block: _Block) -> bool:
    first = block.lines[0]
    return len(block.lines) < 3 and (first.size > 1.1 * first.page.body.size or first.style.bold)


def _text_under(heading: _Block, blocks: list[_Block]) -> _Block | None:
    reach = heading.rect.bottom + 2 * heading.lines[0].size
    under = (other for other in blocks if other.rect.top < reach and _is_above(heading, other))
    return min(under, key=lambda other: other.rect.top, default=None)


def _goes_first(left: _Block, right: _Block) -> bool:
    """The left column comes first, but a mere label at the left waits for the text above its level."""
    is_label = len(left.lines) < 3 and left.lines[0].size <= left.lines[0].page.body.size
    is_early = is_label and left.rect.width < right.rect.width / 3 and left.rect.top > right.rect.top
    return left.rect.right <= right.rect.left + left.lines[0].size and not is_early


def _with_whole_sentences(blocks: list[_Block]) -> list[_Block]:
    """Where a block breaks off in a sentence, its sequel comes before any caption or side box."""
    for index, block in enumerate(blocks):
        last = block.lines[-1]
        is_full = block.rect.right - last.right < 6 * last.size and len(last.words) > 3
        if block.grid or ends_sentence(last.text) or not is_full or last.size > 1.1 * last.page.body.size:
            continue
        ahead = blocks[index + 1 : index + 1 + _LOOK_AHEAD]
        if (sequel := _sequel(block, ahead)) is not None:
            blocks.insert(index + 1, blocks.pop(index + 1 + sequel))
    return blocks


def _sequel(block: _Block, ahead: list[_Block]) -> int | None:
    last = block.lines[-1]
    alike = [
        (index, first)
        for index, other in enumerate(ahead)
        if not other.grid
        and (first := other.lines[0]).size == last.size
        and first.page.number - last.page.number <= 1
        and not MARKER.match(first.text)
    ]
    for index, first in alike:
        is_next = first.page is last.page and first.position == last.position + len(last.words)
        if is_next and (len(block.lines) > 1 or first.text[0].islower()):
            return index
    long = [
        (index, first)
        for index, first in alike
        if sum(len(line.words) for line in ahead[index].lines[:3]) > 3 or ends_sentence(first.text)
    ]
    return next((index for index, first in long[:3] if first.text[0].islower()), None)
