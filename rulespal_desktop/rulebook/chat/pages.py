"""One edition, ready to be quoted."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from rulespal_desktop.rulebook.chat.answer import Passage
from rulespal_desktop.rulebook.chat.features import Features, Reading
from rulespal_desktop.rulebook.chat.passages import stretches
from rulespal_desktop.rulebook.chat.text_match import TextMatch
from rulespal_desktop.rulebook.chat.topics import Topic
from rulespal_desktop.rulebook.document import Edition, Section

_SECTION_SHOWN = 0.5


class Place(NamedTuple):
    """Where an answer may stand: a stretch, and in a bundled book maybe one of its topics."""

    stretch: int
    section: Section
    topic: Topic | None = None


class Pages:
    def __init__(self, edition: Edition, topics: Sequence[Topic], reading: Reading) -> None:
        self.edition = edition
        self._stretches = stretches(edition)
        self._starts = [(edition.positions[one.section.id], one.start) for one in self._stretches]
        self.text = TextMatch(edition, self._stretches, reading)
        self.plain_places = [Place(number, one.section) for number, one in enumerate(self._stretches)]
        self.topic_places = [
            self._at(topic.section, topic.answer[edition.language][0])._replace(topic=topic)
            for topic in topics
        ]

    def quote(self, place: Place, question: Features) -> Passage:
        first, last = self._stretches[place.stretch], self._stretches[self._covered(place)[-1]]
        if place.topic:
            start, end = place.topic.answer[self.edition.language]
            sentence = start - first.start, end - first.start
        else:
            sentence = self.text.best_sentence(question, first)
        text = place.section.text[first.start : last.end]
        return Passage(place.section.id, place.section.title, text, sentence, first.note, first.start)

    def repeats(self, place: Place, passage: Passage) -> bool:
        """Whether quoting it would say what that passage has said."""
        if place.section.id != passage.section:
            return False
        if place.topic:
            return place.topic.answer[self.edition.language][0] == passage.start + passage.sentence[0]
        return self._stretches[place.stretch].start == passage.start

    def best(self, scored: Sequence[tuple[float, Place]], count: int) -> list[Place]:
        """None overlap, and a second passage of one section has to be clearly better than the rest."""
        chosen: list[Place] = []
        while scored and len(chosen) < count:
            shown = {place.section.id for place in chosen}
            _, place = max(scored, key=lambda one: one[0] * _SECTION_SHOWN ** (one[1].section.id in shown))
            chosen.append(place)
            taken = set(self._covered(place))
            scored = [
                (score, other)
                for score, other in scored
                if other.section is not place.section or taken.isdisjoint(self._covered(other))
            ]
        return chosen

    def _covered(self, place: Place) -> range:
        last = place.stretch
        if topic := place.topic:
            last = self._at(topic.section, topic.answer[self.edition.language][1] - 1).stretch + topic.more
        return range(place.stretch, last + 1)

    def _at(self, section_id: str, offset: int) -> Place:
        return self.plain_places[bisect_right(self._starts, (self.edition.positions[section_id], offset)) - 1]
