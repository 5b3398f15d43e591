"""Picks the headings out of a PDF's lines, by its outline, its tags, and how they are set."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from rulespal_desktop.rulebook.document import SYMBOL, Figure
from rulespal_desktop.rulebook.importers.pdf.layout import Entry
from rulespal_desktop.rulebook.importers.pdf.text import Grid, Line, Style, Word, around, spelled
from rulespal_desktop.rulebook.importers.prose import MARKER, ends_sentence
from rulespal_desktop.rulebook.outline import Heading
from rulespal_desktop.rulebook.placement import Box

LARGER = 1.12
_LONGEST = 100
_OUTLINE_RANK = -100_000
_NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)(\.?)\s+(?=[^\W\d])")
_MEANINGLESS = re.compile(
    r"(?i)(?:page|seite|slide|folie)?(?: ?number|nummer)?[ _]*\d+|.*\.(?:pdf|jpe?g|png|indd)|_.*"
)
_LABEL = re.compile(
    r"(?i)(?:notes?|examples?|important|tips?|exception|remember|attention|warning|hinweise?|beispiele?"
    r"|achtung|wichtig|tipps?|ausnahme|anmerkung|(?:figure|fig\.|abbildung|abb\.) \d.*)\W*(?:no\W*)?\d*\W*"
)


@dataclass(frozen=True)
class Bookmark:
    """An entry of the PDF's outline."""

    title: str
    level: int
    box: Box


@dataclass(eq=False)
class _Candidate:
    lines: list[Line]
    rank: int
    level: int | None = None  # In the outline.
    adrift: bool = False

    @property
    def face(self) -> Style:
        """A font that is kept for headings tells them whatever their size."""
        style = self.lines[0].style
        return style if style.font == self.lines[0].page.body.font else style._replace(size=0)

    @property
    def is_label(self) -> bool:
        """It stands in a picture, away from any text, or is turned as only the label of one would be."""
        word, page = self.lines[0].words[0], self.lines[0].page
        is_turned = word.turns != page.words[len(page.words) // 2].turns
        return self.adrift or is_turned or any(figure.holds(word.on_page) for figure in page.figures)

    @property
    def title(self) -> str:
        title = ""
        for line in self.lines:
            cut = title.endswith("-") and line.text[0].islower()
            title = title[:-1] + line.text if cut else f"{title} {line.text}"
        return " ".join(re.sub(rf"[(\[]? ?{SYMBOL} ?[)\]]?", " ", title).split())


_Marked = Entry | _Candidate | Heading


def with_headings(flow: list[Entry], outline: list[Bookmark]) -> list[Entry | Heading]:
    outline = [bookmark for bookmark in outline if not _MEANINGLESS.fullmatch(bookmark.title)]
    marked: list[_Marked] = list(_by_type(flow))
    if len(outline) > 1:
        marked = _by_outline(marked, outline)
    listed = {
        part.rank: part.level for part in marked if isinstance(part, _Candidate) and part.level is not None
    }
    parts: list[Entry | Heading] = []
    for part in _with_text_below(marked):
        if isinstance(part, _Candidate):
            level = listed.get(part.rank) if part.level is None else part.level
            first = part.lines[0]
            box = first.page.box(around(word.on_page for line in part.lines for word in line.words))
            parts.append(Heading(part.title, part.rank if level is None else _OUTLINE_RANK + level, box=box))
        else:
            parts.append(part)
    _take_numbers([part for part in parts if isinstance(part, Heading)])
    return parts


def title_key(text: str) -> str:
    """What two spellings of one heading have in common."""
    text = text.strip()
    number = _NUMBER.match(text)
    return re.sub(r"[\W_]", "", text[number.end() if number else 0 :].casefold())


def _by_type(flow: list[Entry]) -> Iterator[Entry | _Candidate]:
    lines = [entry if isinstance(entry, Line) else None for entry in flow if not isinstance(entry, Figure)]
    index = taken = 0
    for entry in flow:
        if isinstance(entry, Figure):
            yield entry
            continue
        above, rest = lines[index - 1] if index else None, lines[index + 1 : index + 5]
        index += 1
        if taken:
            taken -= 1
        elif not isinstance(entry, Line) or not _is_set_off(above, entry):
            yield entry
        elif group := _heading_lines(entry, rest):
            taken = len(group) - 1
            last = group[-1]
            lead = _lead_in(last) if _is_larger(entry) else []
            is_sure = _is_larger(entry) or entry.style.heading_level
            adrift = not is_sure and _is_adrift(last, next(iter(rest[taken:]), None))
            yield _Candidate([*group[:-1], last.part(lead)] if lead else group, _rank(entry), adrift=adrift)
            yield from [last.part(last.words[len(lead) :])] if lead else ()
        elif lead := _lead_in(entry):
            yield _Candidate([entry.part(lead)], _rank(entry.part(lead)) + 5)
            yield entry.part(entry.words[len(lead) :])
        else:
            yield entry


def _size(line: Line) -> float:
    """Small capitals are set in two sizes, of which the larger counts."""
    first = next((word for word in line.words if word.text[0].isalpha()), line.words[0])
    return max(line.size, first.style.size) if first.text.isupper() or len(line.words) < 6 else line.size


def _is_larger(line: Line) -> bool:
    return _size(line) >= LARGER * line.page.body.size


def _rank(line: Line) -> int:
    """Larger type ranks higher, then bold type, then capitals. Recognition measures sizes only roughly."""
    steps = 2.5 if line.page.recognised else 20
    size = round(_size(line) / line.page.body.size * steps) / steps
    return -round(size * 1000) - 20 * line.style.bold - 10 * line.text.isupper() + line.style.heading_level


def _stands_out(line: Line) -> bool:
    body = line.page.body
    styles = [word.style for word in line.words if any(map(str.isalpha, word.text))]
    if not styles or _size(line) < 0.93 * body.size:
        return False
    if _is_larger(line) or line.style.heading_level or (line.text.isupper() and len(line.text) > 3):
        return True
    return all(
        style.bold > body.bold
        or style.underlined
        or style.colour != body.colour
        or (
            style.font != body.font
            and style.bold >= body.bold
            and (not style.italic or _NUMBER.match(line.text))
        )
        for style in styles
    )


def _looks_alike(a: Line, b: Line) -> bool:
    if a.page.recognised:
        return abs(a.size - b.size) < 0.15 * a.size and a.style.bold == b.style.bold and _stands_out(b)
    return a.style == b.style and a.text.isupper() == b.text.isupper() and _stands_out(b)


def _is_set_off(above: Line | None, line: Line) -> bool:
    step = above.step_to(line) if above else None
    if not above or not step or step > 1.6 * max(line.size, above.size):
        return True
    if _looks_alike(above, line) and _stands_out(above):
        return ends_sentence(above.text) and not _is_larger(line) and len(above.words) > 5
    is_short = above.column.right - above.right > 5 * above.size
    return ends_sentence(above.text) or _is_larger(line) or _is_larger(above) or is_short


def _heading_lines(first: Line, rest: Sequence[Line | None]) -> list[Line]:
    marker = MARKER.match(first.text)
    bulleted = marker and not marker["number"] and (first.page.recognised or not _is_larger(first))
    if not _stands_out(first) or bulleted:
        return []
    group = [first]
    for line in rest:
        step = group[-1].step_to(line) if line else None
        if not line or not step or step > 1.6 * _size(first) or group[-1].text.endswith((":", "?")):
            break
        if not _looks_alike(first, line) and not (_is_larger(first) and line.words[0].style == first.style):
            if not _is_larger(first) and (line.text[0].islower() or group[-1].text.endswith("-")):
                return []  # The stressed start of a sentence.
            break
        if _NUMBER.match(line.text) and _NUMBER.match(first.text):
            return []  # A list.
        group.append(line)
    lead = _lead_in(group[-1]) if _is_larger(first) else []
    title = _Candidate([*group[:-1], group[-1].part(lead)] if lead else group, 0).title
    words = len(title.split())
    if len(title) > _LONGEST or len(group) > (3 if _is_larger(first) else 2) or not _may_be_title(title):
        return []
    if title.endswith((",", ";")) or (
        title.endswith(".") and not title.isupper() and words > 2 - first.page.recognised
    ):
        return []
    if first.style.heading_level or (_is_larger(first) and not (title[0].islower() and words > 3)):
        return group
    is_sentence = title.endswith(".") or (title.endswith(("!", ":")) and words > 6) or words > 13
    return [] if title[0].islower() or (is_sentence and not title.isupper()) else group


def _is_adrift(line: Line, below: Line | None) -> bool:
    """A heading in the size of the text has that text right under it."""
    if below is None or below.page is not line.page:
        return False
    is_under = (
        0 < below.baseline - line.baseline < 6 * line.size
        and below.column.common(line.rect).width > -below.column.width
    )
    return not is_under or (
        len(below.words) < 3 and below.column.width < 10 * below.size and _looks_alike(line, below)
    )


def _may_be_title(title: str) -> bool:
    letters = sum(map(str.isalpha, title))
    is_address = re.search(r"www\.|https?:|\w@\w|©", title)
    return letters >= max(2, len(title) / 3) and not _LABEL.fullmatch(title) and not is_address


def _lead_in(line: Line) -> list[Word]:
    """The words of a heading that runs into its paragraph: larger, or capitals up to a colon."""
    body = line.page.body
    lead = list(takewhile(lambda word: word.style.size >= LARGER * body.size, line.words))
    lead = [] if line.page.recognised else lead  # Recognition gives a whole line one size.
    if not spelled(lead).endswith(":") and not (len(lead) < len(line.words) - 5 and len(spelled(lead)) > 3):
        capitals = takewhile(
            lambda word: not any(map(str.islower, word.text)) or word.text in ("and", "und"), line.words
        )
        lead = list(capitals)
        ends = [index for index, word in enumerate(lead) if word.text.endswith(":")]
        lead = lead[: ends[0] + 1] if ends else []
        if not (line.page.recognised or any(word.style != body for word in lead)):
            return []
    rest = line.words[len(lead) :]
    return lead if lead and rest and rest[0].spaced and _may_be_title(spelled(lead)) else []


def _with_text_below(parts: list[_Marked]) -> Iterator[_Marked]:
    """Large type that heads nothing, such as a slogan or the label of a picture, is no heading."""
    kept: list[_Marked] = []
    uses = Counter(part.face for part in parts if isinstance(part, _Candidate) and not part.is_label)
    length, below = 0, None  # Of the text up to the next heading, and that heading's rank.
    for part in reversed(parts):
        if isinstance(part, _Candidate):
            heads_others = below is not None and part.rank < below
            is_usual = uses[part.face] > 2 and (_is_larger(part.lines[0]) or part.title.isupper())
            is_display = is_usual and part.lines[0].style.font != part.lines[0].page.body.font and length > 0
            has_text = length >= 12 or heads_others or is_display
            if part.level is not None or (has_text and (is_usual or not part.is_label)):
                length, below = 0, part.rank
            else:
                kept += reversed(part.lines)
                continue
        elif isinstance(part, Heading):
            length, below = 0, 0
        elif isinstance(part, Grid):
            length += sum(len(line.text) for line in part.lines)
        elif isinstance(part, Line) and (len(part.words) > 2 or part.size == part.page.body.size):
            length += len(part.text)
        kept.append(part)
    return reversed(kept)


def _by_outline(parts: list[_Marked], outline: list[Bookmark]) -> list[_Marked]:
    pages: dict[int, list[_Marked]] = {}
    number = 1
    for part in parts:
        if isinstance(part, Line | _Candidate | Grid):
            number = max(number, (part if isinstance(part, Line) else part.lines[0]).page.number)
        pages.setdefault(number, []).append(part)
    for bookmark in outline:
        _place(bookmark, pages.setdefault(bookmark.box.page, []))
    return [part for number in sorted(pages) for part in pages[number]]


def _place(bookmark: Bookmark, parts: list[_Marked]) -> None:
    key = title_key(bookmark.title)
    for part in parts:
        if isinstance(part, _Candidate) and part.level is None and title_key(part.title) == key:
            part.level = bookmark.level
            return
    for index in range(len(parts)):
        lines: list[Line] = []
        for part in parts[index : index + 3]:
            if not isinstance(part, Line) or not key.startswith(title_key(" ".join(x.text for x in lines))):
                break
            lines.append(part)
            if title_key(" ".join(line.text for line in lines)) == key:
                parts[index : index + len(lines)] = [_Candidate(lines, 0, bookmark.level)]
                return
    start = max((i + 1 for i, part in enumerate(parts) if _is_listed(part)), default=0)
    below = (i for i in range(start, len(parts)) if _is_below(parts[i], bookmark.box.top))
    parts.insert(
        next(below, len(parts)), Heading(bookmark.title, _OUTLINE_RANK + bookmark.level, box=bookmark.box)
    )


def _is_listed(part: _Marked) -> bool:
    return isinstance(part, Heading) or (isinstance(part, _Candidate) and part.level is not None)


def _is_below(part: _Marked, top: float) -> bool:
    line = part.lines[0] if isinstance(part, _Candidate | Grid) else part
    return isinstance(line, Line) and line.baseline >= top * line.page.height


def _take_numbers(headings: list[Heading]) -> None:
    """ "4.2", and a bare number that counts the chapters, go before the title. "36 cards" keeps its count."""
    numbered = [(heading, match) for heading in headings if (match := _NUMBER.match(heading.title))]
    chapters, expected = [], 1
    for heading, match in numbered:
        if "." in match[1]:
            chapters.append((heading, match))
        elif not match[2] and int(match[1]) == expected and heading.title[match.end()].isupper():
            chapters.append((heading, match))
            expected += 1
    for heading, match in chapters if len(chapters) > 1 else ():
        heading.title, heading.number = heading.title[match.end() :], match[1]
        heading.rank += match[1].count(".") * (heading.rank > _OUTLINE_RANK / 2)
