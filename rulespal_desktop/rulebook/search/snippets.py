"""Picks the stretch of a section that shows best why it was found."""

from rulespal_desktop.rulebook.search.query import Matcher
from rulespal_desktop.rulebook.search.words import Span

LENGTH = 160
_LEAD = 40
_ELLIPSIS = "…"
_PAGE = 400
_MOST_PLACES_TRIED = 20


def snippet(text: str, matcher: Matcher) -> tuple[str, tuple[Span, ...]]:
    """One line of about `LENGTH` characters, and the matches in it."""
    start, end = _whole_words(text, *_best_place(text, matcher))
    before = _ELLIPSIS if start and text[start - 1] != "\n" and text[start - 2 : start] != ". " else ""
    after = _ELLIPSIS if end < len(text) else ""
    line = before + " ".join(text[start:end].split()) + after
    return line, matcher.spans(line)


def _best_place(text: str, matcher: Matcher) -> Span:
    """The match that has the most different terms close behind it, the first of equals."""
    wanted = len(matcher.query.terms) + len(matcher.query.phrases)
    best, most, tried = (0, 0), 0, 0
    # A page at a time, so that a section of a hundred pages costs no more than it must.
    for page in range(0, len(text), _PAGE):
        offset, end = _word_start(text, page), _word_start(text, page + _PAGE + LENGTH)
        matches = matcher.matches(text[offset:end])
        for index, ((start, stop), _) in enumerate(matches):
            terms = {number for (_, to), number in matches[index : index + 8] if to - start <= LENGTH - _LEAD}
            if len(terms) > most or not most:
                best, most = (offset + start, offset + stop), max(len(terms), 1)
            tried += 1
            if most == wanted or tried == _MOST_PLACES_TRIED:
                return best
    return best


def _whole_words(text: str, first: int, last: int) -> Span:
    """From the start of the sentence if that is near, else from a few words before the match."""
    earliest = max(first - _LEAD, 0)
    boundary = max(text.rfind("\n", earliest, first) + 1, text.rfind(". ", earliest, first) + 2)
    start = boundary if boundary > max(earliest, 1) else _word_start(text, earliest)
    return start, max(_word_start(text, start + LENGTH), last)


def _word_start(text: str, at: int) -> int:
    if at >= len(text):
        return len(text)
    earliest = max(at - _LEAD, 0)
    gap = max(text.rfind(" ", earliest, at), text.rfind("\n", earliest, at))
    return gap + 1 if gap >= 0 or not earliest else at
