"""Picks the stretch of a section that shows best why it was found."""

from rulespal_desktop.rulebook.search.query import Matcher
from rulespal_desktop.rulebook.search.words import Span

LENGTH = 160
_LEAD = 40
_ELLIPSIS = "…"
_PAGE = 500
_MOST_PLACES_TRIED = 20


def snippet(text: str, matcher: Matcher) -> tuple[str, tuple[Span, ...]]:
    """One line of about `LENGTH` characters, and the matches in it."""
    (first, last), nearby = _best_match(text, matcher)
    start = _lead_in(text, first)
    end = max(_word_start(text, start + LENGTH), last)
    before = _ELLIPSIS if start and text[start - 1] != "\n" and text[start - 2 : start] != ". " else ""
    after = _ELLIPSIS if end < len(text) else ""
    shift = len(before) - start
    line = before + text[start:end].replace("\n", " ").rstrip() + after
    return line, tuple(
        (left + shift, right + shift) for left, right in nearby if left >= start and right <= end
    )


def _best_match(text: str, matcher: Matcher) -> tuple[Span, list[Span]]:
    """The first match that has the most different terms close behind it, and those around it."""
    wanted = len(matcher.query.terms) + len(matcher.query.phrases)
    best: tuple[Span, list[Span]] = (0, 0), []
    most = tried = 0
    # A page at a time, so that a very long section costs no more than it must.
    for page in range(0, len(text), _PAGE):
        offset = _word_start(text, max(page - 2 * _LEAD, 0))
        matches = matcher.matches(text[offset : _word_start(text, page + _PAGE + LENGTH + _LEAD)])
        for index, ((start, _), _) in enumerate(matches):
            if not page <= offset + start < page + _PAGE:
                continue
            terms = {number for (at, _), number in matches[index:] if at - start < LENGTH - _LEAD}
            if len(terms) > most:
                most = len(terms)
                nearby = [(offset + left, offset + right) for (left, right), _ in matches]
                best = nearby[index], nearby
            tried += 1
            if most == wanted or tried == _MOST_PLACES_TRIED:
                return best
    return best


def _lead_in(text: str, match: int) -> int:
    """The start of the sentence if that is near, else a few words before the match."""
    earliest = max(match - _LEAD, 0)
    boundary = max(text.rfind("\n", earliest, match) + 1, text.rfind(". ", earliest, match) + 2)
    return boundary if boundary > max(earliest, 1) else _word_start(text, earliest)


def _word_start(text: str, at: int) -> int:
    if at >= len(text):
        return len(text)
    earliest = max(at - _LEAD, 0)
    gap = max(text.rfind(" ", earliest, at), text.rfind("\n", earliest, at))
    return gap + 1 if gap >= 0 or not earliest else at
