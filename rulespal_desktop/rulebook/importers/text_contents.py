"""Finds the headings of a text from its own table of contents, as on a page saved from the RulesPal site."""

import re
from dataclasses import dataclass

from rulespal_desktop.rulebook.outline import Heading

_CONTENTS = re.compile(r"(?i)(table of contents|contents|inhaltsverzeichnis|inhalt):?")
_ENTRY = re.compile(r"(?:[•◦▪·*?-]\s+)?(.+?)(?:(?:\s*\.){3,}\s*\d+|\s{2,}\d+)?")
_SITE_FURNITURE = re.compile(r"RulesPal|Chat|Rulebook|Regelbuch|.* thumbnail")
_SEARCHED_LINES = 80
_LONGEST_ENTRY = 120


@dataclass
class Contents:
    title: str  # Only if the site's furniture names it.
    lines: list[str | Heading]  # The text without the table, its headings picked out.


def follow_contents(lines: list[str]) -> Contents | None:
    """None unless there is a table of contents and nearly all that it lists turns up, in order."""
    for start, line in enumerate(lines[:_SEARCHED_LINES]):
        if _CONTENTS.fullmatch(line.strip()) and (contents := _follow(lines, start)):
            return contents
    return None


def _follow(lines: list[str], start: int) -> Contents | None:
    entries, end = _entries(lines, start)
    places: dict[str, list[int]] = {}
    for index in range(end, len(lines)):
        if len(lines[index]) <= _LONGEST_ENTRY:
            places.setdefault(_key(lines[index]), []).append(index)

    body: list[str | Heading] = list(lines)
    position, found, unlisted = end, 0, end
    for number, entry in entries.items():
        later = [index for index in places.get(_key(entry.title), ()) if index >= position]
        # The same words may also end a paragraph; a line that stands alone is the better match.
        alone = [index for index in later if not lines[index - 1].strip()]
        if later:
            position = (alone or later)[0]
            body[position] = entry
            position, found, unlisted = position + 1, found + 1, number + 1
    if found < max(2, 0.7 * len(entries)):
        return None
    # What follows the last entry that turned up may be the text itself, such as a motto.
    end = unlisted
    before = [line.strip() for line in lines[:start] if line.strip()]
    if before[:1] == ["RulesPal"]:
        names = [line for line in before if not _SITE_FURNITURE.fullmatch(line)]
        return Contents(names[0] if names else "", body[end:])
    if before and len(before[0]) <= _LONGEST_ENTRY:
        return Contents(before[0], [*before[1:], "", *body[end:]])
    return Contents("", [*body[:start], *body[end:]])


def _entries(lines: list[str], start: int) -> tuple[dict[int, Heading], int]:
    """The entries by line, ranked by indent and numbering, and the line at which the text goes on."""
    entries: dict[int, Heading] = {}
    for index in range(start, len(lines)):
        text = lines[index].strip()
        if not text or (not entries and (_CONTENTS.fullmatch(text) or not text.strip("=-"))):
            continue
        title = match[1] if len(text) <= _LONGEST_ENTRY and (match := _ENTRY.fullmatch(text)) else ""
        repeats = entries and _key(text) == _key(next(iter(entries.values())).title)
        if not title or repeats or (entries and title == text and text.endswith(".")):
            return entries, index
        number = re.match(r"\d+(?:\.\d+)*", title)
        indent = len(lines[index]) - len(lines[index].lstrip())
        entries[index] = Heading(title, 10 * indent + (number[0].count(".") if number else 0))
    return {}, start


def _key(title: str) -> str:
    return " ".join(title.casefold().split()).removesuffix(":")
