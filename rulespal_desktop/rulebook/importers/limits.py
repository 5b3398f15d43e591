"""Refuses heavy markup before it is parsed. Parsers take quadratic time on depth, and much memory a tag."""

import re
from collections import Counter
from itertools import islice

from rulespal_desktop.rulebook.importers import refusals
from rulespal_desktop.rulebook.importers.refusals import RefusalError

_TAG = re.compile(r"(?is)<(?:!--.*?(?:-->|\Z)|(script|style)\b.*?(?:</\1|\Z)|(/?)([a-z][^\s<>/]*)([^<>]*))")
_EMPTY = re.compile("area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr")
_INLINE = re.compile("b|big|code|em|font|i|s|small|span|strong|u")
# These end where the next of their kind begins.
_KINDS = {
    **{name: name for name in ("a", "li", "option", "p")},
    **dict.fromkeys(("dd", "dt"), "dd"),
    **dict.fromkeys(("td", "th", "tr"), "tr"),
}


def without_pictures(data: bytes) -> bytes:
    """Embedded pictures are what makes an honest text file large. The rest must be worth decoding."""
    data = re.sub(rb"data:[\w/+.-]{1,80};base64,[\w+/=]+", b"", data)
    if len(data) > refusals.MOST_MARKUP_BYTES:
        raise RefusalError(refusals.TOO_LONG)
    return data


def check_count(pattern: str, text: str, most: int, cause: RefusalError) -> None:
    if next(islice(re.finditer(pattern, text), most, None), None):
        raise cause


def check_elements(markup: str) -> None:
    check_count("<[^/]", markup, refusals.MOST_ELEMENTS, RefusalError(refusals.TOO_MANY_ELEMENTS))


def check_html(source: str) -> None:
    """Follows HTML's rules for tags that are left open just far enough that a sloppy page passes."""
    check_elements(source)
    # Each open tag, and the depth of the nearest one that is not inline.
    stack: list[tuple[str, int]] = [("", 0)]
    open_tags: Counter[str] = Counter()

    def close(name: str) -> None:
        while open_tags[name]:
            open_tags[last := stack.pop()[0]] -= 1
            if last == name:
                return

    for tag in _TAG.finditer(source):
        name = (tag[3] or "").lower()
        if tag[2]:
            close(name)
        elif name and not _EMPTY.fullmatch(name) and not (tag[4].endswith("/") and open_tags["svg"]):
            around = stack[stack[-1][1]][0]
            if name in _KINDS and _KINDS[name] == _KINDS.get(around):
                close(around)
            stack.append((name, stack[-1][1] if _INLINE.fullmatch(name) else len(stack)))
            open_tags[name] += 1
            if len(stack) > refusals.DEEPEST_HTML:
                raise RefusalError(refusals.TOO_DEEP.format(most=refusals.DEEPEST_HTML))
