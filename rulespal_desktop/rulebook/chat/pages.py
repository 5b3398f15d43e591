"""One edition, ready to be quoted."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from rulespal_desktop.i18n import Language
from rulespal_desktop.rulebook.chat.answer import Passage
from rulespal_desktop.rulebook.chat.common import CommonQuestion, plain_words
from rulespal_desktop.rulebook.chat.matching.features import Features, Reading
from rulespal_desktop.rulebook.chat.matching.text_match import TextMatch
from rulespal_desktop.rulebook.chat.passages import sentences, stretches_of
from rulespal_desktop.rulebook.chat.topics import Topic
from rulespal_desktop.rulebook.document import Book, Section
from rulespal_desktop.rulebook.search.words import Span

_SECTION_SHOWN = 0.5
_SECTION_SHOWN_IN_AN_IMPORT = 0.9  # Its headings may have been missed, and a section be half the book.
_USUAL_HEADING, _USUAL_ANSWER = 0.4, 0.6
_USUAL_SENTENCE = 1.1


class Place(NamedTuple):
    """Where an answer may stand: a stretch, and in a bundled book maybe one of its topics."""

    stretch: int
    section: Section
    topic: Topic | None = None


class Pages:
    def __init__(self, book: Book, language: Language, topics: Sequence[Topic], reading: Reading) -> None:
        self.edition = edition = book.edition(language)
        self._book_id = book.id
        self._section_shown = _SECTION_SHOWN_IN_AN_IMPORT if book.imported else _SECTION_SHOWN
        self.stretches = stretches_of(book, language)
        self._starts = [(edition.positions[one.section.id], one.start) for one in self.stretches]
        self.text = TextMatch(edition, self.stretches, reading, by_sentence=book.imported)
        self.plain_places = [Place(number, one.section) for number, one in enumerate(self.stretches)]
        self.topic_places = [
            self._at(topic.section, topic.answer[edition.language][0])._replace(topic=topic)
            for topic in topics
        ]

    def usual_places(self, question: CommonQuestion) -> list[float]:
        """For each stretch, from 0 to 1: how much it looks like where rulebooks answer that question."""
        return [
            _USUAL_HEADING * bool(question.heading.search(heading))
            + _USUAL_ANSWER * any(map(question.answer.search, said))
            for heading, said in self._plain_words
        ]

    def quote(
        self, place: Place, question: Features, common: Sequence[CommonQuestion], closeness: Sequence[float]
    ) -> Passage:
        """`closeness` has a cosine for each sentence, if the question was matched by meaning."""
        first, last = self.stretches[place.stretch], self.stretches[self._covered(place)[-1]]
        if place.topic:
            start, end = place.topic.answer[self.edition.language]
            sentence = start - first.start, end - first.start
        else:
            sentence = self.text.best_sentence(question, first, self._leanings(place, common, closeness))
        return self.passage(place.section, (first.start, last.end), sentence, note=first.note)

    def passage(self, section: Section, span: Span, sentence: Span, *, note: bool) -> Passage:
        return Passage(
            section.id,
            section.title,
            section.text[slice(*span)],
            sentence,
            note,
            span[0],
            self._book_id,
            self.edition.title,
            self.edition.language,
            section.page_at(span[0] + sentence[0]),
            self.edition.is_recognised(section, *span),
            bool(self.edition.foreign),
        )

    def repeats(self, place: Place, passage: Passage) -> bool:
        """Whether quoting it would say what that passage has said."""
        if place.section.id != passage.section:
            return False
        if place.topic:
            return place.topic.answer[self.edition.language][0] == passage.start + passage.sentence[0]
        return self.stretches[place.stretch].start == passage.start

    def best(self, scored: Sequence[tuple[float, Place]], count: int) -> list[Place]:
        """None overlap, and a second passage of one section has to be clearly better than the rest."""
        chosen: list[Place] = []
        while scored and len(chosen) < count:
            shown = {place.section.id for place in chosen}
            _, place = max(
                scored, key=lambda one: one[0] * self._section_shown ** (one[1].section.id in shown)
            )
            chosen.append(place)
            taken = set(self._covered(place))
            scored = [
                (score, other)
                for score, other in scored
                if other.section is not place.section or taken.isdisjoint(self._covered(other))
            ]
        return chosen

    @cached_property
    def _plain_words(self) -> list[tuple[str, list[str]]]:
        """Each stretch's heading and sentences."""
        return [
            (plain_words(one.section.title), [plain_words(one.text[a:b]) for a, b in sentences(one.text)])
            for one in self.stretches
        ]

    def _leanings(
        self, place: Place, common: Sequence[CommonQuestion], closeness: Sequence[float]
    ) -> list[float]:
        said = self._plain_words[place.stretch][1] if common else []
        usual = [_USUAL_SENTENCE * sum(bool(one.answer.search(text)) for one in common) for text in said]
        least, most = min(closeness, default=0), max(closeness, default=0)
        near = [(cosine - least) / (most - least or 1) for cosine in closeness]
        return list(map(sum, zip_longest(usual, near, fillvalue=0)))

    def _covered(self, place: Place) -> range:
        last = place.stretch
        if topic := place.topic:
            last = self._at(topic.section, topic.answer[self.edition.language][1] - 1).stretch + topic.more
        return range(place.stretch, last + 1)

    def _at(self, section_id: str, offset: int) -> Place:
        return self.plain_places[bisect_right(self._starts, (self.edition.positions[section_id], offset)) - 1]
