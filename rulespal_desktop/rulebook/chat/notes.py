"""What the user has added to a book: pinned passages, house rules, and the game that it belongs to."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rulespal_desktop.i18n import Language
from rulespal_desktop.rulebook.chat.answer import HouseRule, Passage
from rulespal_desktop.rulebook.chat.chat import Chat
from rulespal_desktop.rulebook.chat.matching.features import LITTLE

LONGEST_HOUSE_RULE = 2000

_SAME_QUESTION = 0.7
_ASKING = {LITTLE + role for role in ("who", "when", "where", "why")}
_SAME_SENTENCE = 85  # Percent.


class Pin(Struct, frozen=True):
    question: str
    passage: Passage


class BookNotes(Struct, frozen=True, omit_defaults=True):
    pins: tuple[Pin, ...] = ()
    house_rules: tuple[HouseRule, ...] = ()
    attached_to: str = ""  # The game whose FAQ or expansion this is.

    @property
    def questions(self) -> list[str]:
        return sorted({rule.question for rule in self.house_rules} | {pin.question for pin in self.pins})

    def with_pin(self, question: str, passage: Passage) -> "BookNotes":
        """It takes the place of an earlier pin for that question."""
        others = (pin for pin in self.pins if pin.question != question)
        return replace(self, pins=(Pin(question, passage), *others))

    def without_pin(self, passage: Passage) -> "BookNotes":
        return replace(self, pins=tuple(pin for pin in self.pins if not _is_about(pin, passage)))

    def with_house_rule(self, rule: HouseRule) -> "BookNotes":
        """It takes the place of an earlier one for that question. Without text, none does."""
        others = tuple(other for other in self.house_rules if other.question != rule.question)
        return replace(self, house_rules=(rule, *others) if rule.text else others)


def house_rules_for(chat: Chat, notes: BookNotes, question: str, language: Language) -> Iterator[HouseRule]:
    """Those that were added to such a question, or that have all its words."""
    asked = _gist(chat, question, language)
    for rule in notes.house_rules:
        has_all = len(asked) > 1 and asked <= _gist(chat, f"{rule.question} {rule.text}", language)
        if has_all or _is_same(chat, question, rule.question, language):
            yield replace(rule, book=chat.book.id)


def pins_for(chat: Chat, notes: BookNotes, question: str, language: Language) -> Iterator[Passage]:
    for pin in notes.pins:
        if _is_same(chat, question, pin.question, language) and (
            passage := _in_todays_book(chat, pin.passage)
        ):
            yield replace(passage, pinned=True)


def _is_same(chat: Chat, one: str, other: str, language: Language) -> bool:
    mine, theirs = _gist(chat, one, language), _gist(chat, other, language)
    if not mine or not theirs:
        return one.casefold() == other.casefold()
    return len(mine & theirs) >= _SAME_QUESTION * len(mine | theirs)


def _gist(chat: Chat, text: str, language: Language) -> set[str]:
    gists = chat.reading.gists(text, chat.language_of(text) or language)
    return {gist for gist in gists if gist[0] != LITTLE or gist in _ASKING}


def _is_about(pin: Pin, passage: Passage) -> bool:
    return _likeness(pin.passage.sentence_text, passage.text) >= _SAME_SENTENCE


def _in_todays_book(chat: Chat, old: Passage) -> Passage | None:
    """The book may have been imported again since, and read a little differently."""
    pages = chat.pages_in(old.language or chat.book.languages[0])
    section = pages.edition.section(old.section)
    if section and section.text.startswith(old.text, old.start):
        return pages.passage(section, (old.start, old.end), old.sentence, note=old.note)
    likeness = [_likeness(old.sentence_text, stretch.text) for stretch in pages.stretches]
    if max(likeness, default=0) < _SAME_SENTENCE:
        return None
    words = chat.reading.features(old.sentence_text, pages.edition.language)
    return pages.quote(pages.plain_places[likeness.index(max(likeness))], words, (), ())


def _likeness(sentence: str, text: str) -> float:
    from rapidfuzz import fuzz

    return fuzz.partial_ratio(sentence, text) if len(text) >= len(sentence) else fuzz.ratio(sentence, text)
