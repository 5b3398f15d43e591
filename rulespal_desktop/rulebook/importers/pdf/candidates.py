"""Finds the lines that are set like headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from rulespal_desktop.rulebook.document import SYMBOL, Figure
from rulespal_desktop.rulebook.importers.pdf.layout import Entry
from rulespal_desktop.rulebook.importers.pdf.text import Line, Style, Word, spelled
from rulespal_desktop.rulebook.importers.prose import MARKER, ends_sentence

LARGER = 1.12
_LONGEST = 100
NUMBER = re.compile(r"(\d{1,2}(?:\.\d{1,2})*)(\.?)\s+(?=[^\W\d])")
_STAGE = re.compile(r"(?:Phase|Step|Round|Schritt|Runde) (?:\d\d?|[IV]+)\b")
_LABEL = re.compile(
    r"(?i)(?:notes?|examples?|important|tips?|exception|remember|attention|warning|hinweise?|beispiele?"
    r"|achtung|wichtig|tipps?|ausnahme|anmerkung|(?:figure|fig\.|abbildung|abb\.) \d.*)\W*(?:no\W*)?\d*\W*"
)


@dataclass(eq=False)
class Candidate:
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


def by_type(flow: list[Entry]) -> Iterator[Entry | Candidate]:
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
            lead = _lead_in(last) if is_larger(entry) else []
            is_sure = is_larger(entry) or entry.style.heading_level
            adrift = not is_sure and _is_adrift(last, next(iter(rest[taken:]), None))
            yield Candidate([*group[:-1], last.part(lead)] if lead else group, _rank(entry), adrift=adrift)
            yield from [last.part(last.words[len(lead) :])] if lead else ()
        elif _is_plain_heading(above, entry, next(iter(rest), None)):
            yield Candidate([entry], _rank(entry) + 10)
        elif lead := _lead_in(entry):
            yield Candidate([entry.part(lead)], _rank(entry.part(lead)) + 5)
            yield entry.part(entry.words[len(lead) :])
        else:
            yield entry


def _size(line: Line) -> float:
    """Small capitals are set in two sizes, of which the larger counts."""
    first = next((word for word in line.words if word.text[0].isalpha()), line.words[0])
    return max(line.size, first.style.size) if first.text.isupper() or len(line.words) < 6 else line.size


def is_larger(line: Line) -> bool:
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
    if is_larger(line) or line.style.heading_level or (line.text.isupper() and len(line.text) > 3):
        return True
    return all(
        style.bold > body.bold
        or style.underlined
        or style.colour != body.colour
        or (
            style.font != body.font
            and style.bold >= body.bold
            and (not style.italic or NUMBER.match(line.text))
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
        return ends_sentence(above.text) and not is_larger(line) and len(above.words) > 5
    is_short = above.column.right - above.right > 5 * above.size
    return ends_sentence(above.text) or is_larger(line) or is_larger(above) or is_short


def _heading_lines(first: Line, rest: Sequence[Line | None]) -> list[Line]:
    marker = MARKER.match(first.text)
    bulleted = marker and not marker["number"] and (first.page.recognised or not is_larger(first))
    if not _stands_out(first) or bulleted:
        return []
    group = [first]
    for line in rest:
        step = group[-1].step_to(line) if line else None
        if not line or not step or step > 1.6 * _size(first) or group[-1].text.endswith((":", "?")):
            break
        if not _looks_alike(first, line) and not (is_larger(first) and line.words[0].style == first.style):
            if not is_larger(first) and (line.text[0].islower() or group[-1].text.endswith("-")):
                return []  # The stressed start of a sentence.
            break
        if NUMBER.match(line.text) and NUMBER.match(first.text):
            return []  # A list.
        group.append(line)
    lead = _lead_in(group[-1]) if is_larger(first) else []
    title = Candidate([*group[:-1], group[-1].part(lead)] if lead else group, 0).title
    words = len(title.split())
    if len(title) > _LONGEST or len(group) > (3 if is_larger(first) else 2) or not _may_be_title(title):
        return []
    if title.endswith((",", ";")) or (
        title.endswith(".") and not title.isupper() and words > 2 - first.page.recognised
    ):
        return []
    if first.style.heading_level or (is_larger(first) and not (title[0].islower() and words > 3)):
        return group
    is_sentence = title.endswith(".") or (title.endswith(("!", ":")) and words > 6) or words > 13
    return [] if title[0].islower() or (is_sentence and not title.isupper()) else group


def _is_plain_heading(above: Line | None, line: Line, below: Line | None) -> bool:
    """In the text's own type, only its place tells a heading: a few words after a gap, over a paragraph."""
    if not above or not below or len(line.words) > 5 or line.size != line.page.body.size:
        return False
    before, after = above.step_to(line), line.step_to(below)
    if not after or len(below.words) < 6 or not line.text[0].isupper() or not _may_be_title(line.text):
        return False
    if _STAGE.match(line.text) and not line.text.endswith((".", ",")):
        return after < 3 * line.size and not below.text[0].islower()
    is_apart = before is not None and before > 1.35 * after and ends_sentence(above.text)
    opens = below.text[0].isupper() and abs(below.left - line.left) < 2 and below.size == line.size
    is_name = line.text[-1].isalpha() and ":" not in line.text and 2 * line.rect.width < below.rect.width
    return is_apart and opens and is_name and after < 2 * line.size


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
        if line.text.isupper() or not (line.page.recognised or any(word.style != body for word in lead)):
            return []
    rest = line.words[len(lead) :]
    return lead if lead and rest and rest[0].spaced and _may_be_title(spelled(lead)) else []
