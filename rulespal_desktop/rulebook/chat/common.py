"""What holds for any game: the usual questions, small talk, and text that is not rules. See common.toml."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple, get_args

from rulespal_desktop.resources import resource_path
from rulespal_desktop.rulebook.chat.answer import SmallTalk
from rulespal_desktop.rulebook.search.words import folded

_NEVER = "(?!)"
_LONGEST_ASIDE = 400  # A longer line has rules in it too.


class CommonQuestion(NamedTuple):
    question: re.Pattern[str]
    heading: re.Pattern[str]
    answer: re.Pattern[str]


def plain_words(text: str) -> str:
    """As the patterns expect it."""
    return " ".join(folded(text))


def common_questions(text: str) -> list[CommonQuestion]:
    words = plain_words(text)
    return [one for one in _questions() if one.question.search(words)]


def small_talk(text: str) -> SmallTalk | None:
    words, kinds = plain_words(text), _data()["small_talk"]
    if not _any_of([one for kind in kinds.values() for one in kind], r"\b(?:{})\b").sub("", words).strip():
        for kind in reversed(get_args(SmallTalk)):
            if _any_of(kinds[kind], r"\b(?:{})\b").search(words):
                return kind  # type: ignore[no-any-return]
    return None


def is_aside(heading: str, line: str) -> bool:
    """Whether it is imprint, credits, advertising or a table of contents."""
    if _aside("heading").search(heading):
        return True
    return len(line) <= _LONGEST_ASIDE and bool(_aside("line").search(line))


def asks_for_aside(text: str) -> bool:
    return bool(_aside("asked_for").search(plain_words(text)))


@cache
def _aside(key: str) -> re.Pattern[str]:
    return re.compile("|".join(_data()["aside"][key]), re.IGNORECASE)


@cache
def _questions() -> list[CommonQuestion]:
    usual = [
        CommonQuestion(*(_any_of(table.get(key, ())) for key in CommonQuestion._fields))
        for table in _data()["questions"].values()
    ]
    return usual + [CommonQuestion(one, one, one) for one in map(_any_of, _data()["player_counts"].values())]


def _any_of(patterns: Sequence[str], frame: str = "{}") -> re.Pattern[str]:
    return re.compile(frame.format("|".join(patterns) or _NEVER))


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads(resource_path("rulebooks", "common.toml").read_text("utf-8"))
