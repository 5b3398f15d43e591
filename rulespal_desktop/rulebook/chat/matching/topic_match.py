"""Compares a question with those that players are known to ask, in every language at once."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from rulespal_desktop.i18n import LANGUAGES
from rulespal_desktop.rulebook.chat.matching.features import Features, Reading, telling
from rulespal_desktop.rulebook.chat.topics import Topic
from rulespal_desktop.rulebook.document import Book

_NEAREST_SHARE = 0.1
_TOPIC_SHARE = 0.37
_SECTION_SHARE = 0.53
_SAME_QUESTION = 0.4  # Grows steeply as a question comes close to a known one, so that this always wins.
_ANSWER_WEIGHT = 2.0
_RARITY_POWER = 0.6


class _Cosines:
    """Vectors of length 1, kept by feature so that a question only visits those it shares one with."""

    def __init__(self, vectors: Iterable[Features]) -> None:
        self._postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        self._count = 0
        for vector in vectors:
            for name, weight in vector.items():
                self._postings[name].append((self._count, weight))
            self._count += 1

    def to(self, vector: Features) -> list[float]:
        cosines = [0.0] * self._count
        for name, weight in vector.items():
            for number, other in self._postings.get(name, ()):
                cosines[number] += weight * other
        return cosines


class TopicMatch:
    """Weighs the nearest known question, all of its topic's, and all of its section's."""

    def __init__(self, book: Book, topics: Sequence[Topic], reading: Reading) -> None:
        asked = [
            [reading.question(text, language) for language in LANGUAGES for text in topic.questions[language]]
            for topic in topics
        ]
        answers = [_answer(book, topic, reading) for topic in topics]
        holders = Counter(
            name for known, answer in zip(asked, answers, strict=True) for name in set(answer).union(*known)
        )
        self._rarities = {name: math.log(1 + len(topics) / n) ** _RARITY_POWER for name, n in holders.items()}
        questions = [list(map(self._vector, known)) for known in asked]
        centres = [
            _centre([*known, {name: w * _ANSWER_WEIGHT for name, w in self._vector(answer).items()}])
            for known, answer in zip(questions, answers, strict=True)
        ]
        by_section = defaultdict(list)
        for topic, centre in zip(topics, centres, strict=True):
            by_section[topic.section].append(centre)
        self._homes = [list(by_section).index(topic.section) for topic in topics]
        self._owners = [number for number, known in enumerate(questions) for _ in known]
        self._questions = _Cosines(vector for known in questions for vector in known)
        self._topics = _Cosines(centres)
        self._sections = _Cosines(map(_centre, by_section.values()))

    def scores(self, question: Features) -> list[float]:
        """One for each topic, 0 if it shares nothing with the question."""
        vector = self._vector(question)
        nearest = [0.0] * len(self._homes)
        for owner, cosine in zip(self._owners, self._questions.to(vector), strict=True):
            if cosine > nearest[owner]:
                nearest[owner] = cosine
        sections = self._sections.to(vector)
        return [
            _NEAREST_SHARE * near
            + _SAME_QUESTION * near**4
            + _TOPIC_SHARE * topic
            + _SECTION_SHARE * sections[home]
            for near, topic, home in zip(nearest, self._topics.to(vector), self._homes, strict=True)
        ]

    def knows(self, words: Features) -> bool:
        return not self._rarities.keys().isdisjoint(words)

    def _vector(self, features: Features) -> Features:
        rarities = self._rarities
        return _unit({name: w * rarities[name] for name, w in features.items() if name in rarities})


def _answer(book: Book, topic: Topic, reading: Reading) -> Features:
    found: Features = {}
    for language, (start, end) in topic.answer.items():
        if section := book.edition(language).section(topic.section):
            found |= reading.features(f"{section.title}\n{section.text[start:end]}", language)
    return {name: min(weight, 1) for name, weight in telling(found).items()}


def _centre(vectors: Iterable[Features]) -> Features:
    total: Features = defaultdict(float)
    for vector in vectors:
        for name, weight in vector.items():
            total[name] += weight
    return _unit(total)


def _unit(vector: Features) -> Features:
    length = math.hypot(*vector.values())
    return {name: weight / length for name, weight in vector.items()}
