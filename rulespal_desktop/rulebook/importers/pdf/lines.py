"""Gathers the words of a page into lines, without letting marks, ornaments or initials change them."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from rulespal_desktop.rulebook.document import SYMBOL
from rulespal_desktop.rulebook.importers.pdf.fonts import ORNAMENT
from rulespal_desktop.rulebook.importers.pdf.text import Line, Page, Word

_WIDE_GAP = 0.9  # In font sizes: more than a space, and less than the gutter between columns.
_TINY = 0.56  # Times the running text: smaller print belongs to a pictured card.
_SMALL = 0.8
_MOST_LINES = 1500  # Beyond that it is a map, and comparing each line with each takes too long.
_LONE_MARKER = re.compile(rf"[•●◦○▪■□‣►▶➢✓∙·–—*{ORNAMENT}-]|\(?(?:\d{{1,2}}|[a-z])[.)]|\d(?:\.\d\d?)+\.?")
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_PAGE_NUMBER = re.compile(r"(?i)[-–— ]*(?:(?:page|seite|s\.|p\.) ?)?\d+(?: ?(?:/|\||of|von) ?\d+)?[-–— ]*")
_DIGITS = re.compile(r"\d{1,6}")
_MARGIN = 0.12


def page_lines(page: Page) -> list[Line]:
    """In the author's order."""
    groups: list[list[Word]] = []
    for word in _with_initials(page.words):
        if groups and _gap(groups[-1][-1], word) < _WIDE_GAP:
            groups[-1].append(word)
        else:
            word.spaced = True
            groups.append([word])
    lines, position = [], 0
    for group in groups:
        line = Line(group, page, position)
        if not _is_fine_print(line):
            lines.append(line)
            position += len(group)
    if len(lines) < _MOST_LINES:
        lines = _mended(lines)
    marked = ((line, list(_with_marks(line)) if _may_have_marks(line) else None) for line in lines)
    return [line if words is None else line.part(words) for line, words in marked if words != []]


def without_furniture(pages: list[list[Line]]) -> list[list[Line]]:
    """Drops page numbers, and the heads and feet that run from page to page."""
    margins = [list(_in_margins(lines)) for lines in pages]
    repeats = Counter(key for lines in margins for key in {key for line in lines for key in _keys(line)})
    often = max(2, min(len(pages) * 0.4, 4))

    def is_furniture(line: Line) -> bool:
        if _PAGE_NUMBER.fullmatch(line.text):
            return True
        largest = 1.1 if _DIGITS.search(line.text) else 1.25
        small = line.size <= largest * line.page.body.size and not line.text.endswith((".", "!", "?", ":"))
        return small and any(repeats[key] >= often for key in _keys(line))

    dropped = {id(line) for lines in margins for line in lines if is_furniture(line)}
    return [[line for line in lines if id(line) not in dropped] for lines in pages]


def _in_margins(lines: list[Line]) -> Iterator[Line]:
    """The top and bottom lines, if they stand apart from the text."""
    for sign in (1, -1):
        ordered = sorted((line for line in lines if not line.words[0].turns), key=lambda x: sign * x.baseline)
        for count, (outer, inner) in enumerate(pairwise(ordered[:6]), start=1):
            depth = outer.baseline / outer.page.height
            apart = 1.2 if (depth if sign > 0 else 1 - depth) < _MARGIN / 2 else 1.9
            if abs(outer.baseline - inner.baseline) > apart * outer.page.body.size:
                yield from ordered[:count]
                if count > 1 or (depth if sign > 0 else 1 - depth) > _MARGIN:
                    break


def _keys(line: Line) -> Iterator[tuple[object, ...]]:
    """What a running head shares with its twins. Only a number that counts pages or spreads may differ."""
    height = round(line.baseline / 10)
    yield line.text, height
    for place, number in enumerate(_DIGITS.findall(line.text)):
        for step in (1, 2):
            yield _DIGITS.sub("#", line.text), height, place, step, int(number) - step * line.page.number


def _gap(last: Word, word: Word) -> float:
    """In font sizes; infinite unless the word follows on the same line."""
    size = max(last.style.size, word.style.size)
    in_line = last.turns == word.turns and abs(word.baseline - last.baseline) < 0.55 * size
    follows = word.left > last.left - size / 2 and word.right > last.right - size / 2
    return (word.left - last.right) / size if in_line and follows else float("inf")


def _is_fine_print(line: Line) -> bool:
    share = max(word.style.size for word in line.words) / line.page.body.size
    pictured = share < _SMALL and any(figure.holds(line.words[0].on_page) for figure in line.page.figures)
    return not line.page.recognised and ((share < _TINY and line.size < 6) or (pictured and line.size < 6.5))


def _with_initials(words: list[Word]) -> list[Word]:
    """Gives a letter that is several lines tall back to the word that it begins."""
    used = set()
    vocabulary = {word.text for word in words[:2000]}
    for initial in [word for word in words if len(word.text) == 1 and word.text.isupper()][:50]:
        beside = [
            word
            for word in words
            if word.style.size < initial.style.size / 1.7
            and initial.rect.top < word.baseline < initial.rect.bottom
            and -initial.style.size / 4 < word.left - initial.right < 1.2 * word.style.size
        ]
        first = min(beside, key=lambda word: word.baseline, default=None)
        if first and (first.text[0].islower() or (first.text.isupper() and len(beside) > 1)):
            whole = initial.text in "AI" and sum(word.text == first.text for word in words) > 1
            joined = initial.text + first.text
            first.text = f"{initial.text} {first.text}" if whole and joined not in vocabulary else joined
            first.left = initial.left
            used.add(id(initial))
    return [word for word in words if id(word) not in used]


def _mended(lines: list[Line]) -> list[Line]:
    """Joins the pieces of a line that justification, a tab or the order of the file took apart."""
    following = {id(line): after for line, after in pairwise(lines)}
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.left):
        baseline, size = line.baseline, line.size
        for row in rows:
            last = row[-1]
            if abs(last.baseline - baseline) > size:
                continue
            gap = _gap(last.words[-1], line.words[0])
            if gap > 4:
                continue
            is_next = following.get(id(last)) is line
            is_marker = len(row) == 1 and _LONE_MARKER.fullmatch(last.text) and len(line.text) > 3
            is_number = is_next and len(row) == 1 and last.text.isdigit() and _is_numbered_heading(last, line)
            snug = gap < 0.5 and (abs(last.size - line.size) < 1 or min(len(last.text), len(line.text)) < 4)
            if snug or is_marker or is_number or (is_next and _is_bridged(last, line, lines)):
                line.words[0].spaced = gap > 0.1
                row.append(line)
                break
        else:
            rows.append([line])
    mended = [
        Line([word for line in row for word in line.words], row[0].page, max(row, key=_length).position)
        for row in rows
    ]
    return sorted(mended, key=lambda line: line.position)


def _length(line: Line) -> int:
    return len(line.text)


def _is_numbered_heading(number: Line, title: Line) -> bool:
    return number.style == title.style and title.size > 1.1 * title.page.body.size and title.text[0].isalpha()


def _is_bridged(left: Line, right: Line, lines: list[Line]) -> bool:
    """Whether the line above or below runs across the gap, as it does in a paragraph and not in a table."""
    near = [
        other
        for other in lines
        if 0.5 < abs(other.baseline - left.baseline) / left.size < 1.7
        and other.left < right.right
        and other.right > left.left
    ]
    has_twin = any(left.right < other.left and abs(other.left - right.left) < left.size for other in near)
    return not has_twin and any(other.left < left.right and other.right > right.left for other in near)


def _may_have_marks(line: Line) -> bool:
    has_small_type = any(word.style.size < line.size for word in line.words)
    return has_small_type or any(mark in line.text for mark in ("•", SYMBOL, ORNAMENT))


def _with_marks(line: Line) -> Iterator[Word]:
    words = line.words
    for index, word in enumerate(words):
        before, after = words[index - 1] if index else None, words[index + 1 : index + 2]
        if ORNAMENT in word.text:
            word.text = word.text.replace(ORNAMENT, SYMBOL if before or not after else "•")
        raised = word.style.size < 0.85 * line.size and line.baseline - word.baseline > 0.2 * line.size
        if raised and word.text.isdigit() and not (after and after[0].text[0] in "/⁄"):
            word.text = word.text.translate(_RAISED)
            word.spaced = not (before and re.fullmatch(r"[\d.,]*[ckm]?m", before.text))
            for following in after:
                following.spaced |= following.text[0].isalnum()
        if before and before.icon:
            word.spaced = word.text[0] not in ".,:;!?)]"
        elif before and word.icon:
            word.spaced = before.text[-1] not in "(["
        if any(other.text.strip(f"•{SYMBOL}{ORNAMENT}") for other in words):
            yield word
