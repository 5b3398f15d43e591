"""The chat about one book."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Protocol

from rulespal_desktop.i18n import LANGUAGES, Language, translate
from rulespal_desktop.rulebook.chat.answer import Answer, Passage
from rulespal_desktop.rulebook.chat.features import Features, Reading, merged, telling
from rulespal_desktop.rulebook.chat.follow_ups import is_follow_up
from rulespal_desktop.rulebook.chat.passages import Stretch, stretches
from rulespal_desktop.rulebook.chat.text_match import TextMatch
from rulespal_desktop.rulebook.chat.topic_match import TopicMatch
from rulespal_desktop.rulebook.chat.topics import Topic, load_topics
from rulespal_desktop.rulebook.document import Book, Edition
from rulespal_desktop.rulebook.search.thesaurus import thesaurus_of

PASSAGES = 3
_FOLLOW_UPS = 3
_LONGEST_QUESTION = 500

_TEXT_SHARE = 0.3  # Beside the topics, in a book that has them.
_SEMANTIC_SHARE = 1.0
_SUBJECT_SHARE = 0.6
_SAME_SECTION = 1.25
_SAID_ALREADY = 0.6
_SECTION_SHOWN = 0.6
_LIKE_A_KNOWN_QUESTION = 0.35
_WORTH_SUGGESTING = 0.2

_USUAL_QUESTIONS = (
    translate("Chat", "What is the goal of the game?"),
    translate("Chat", "How do we set up the game?"),
    translate("Chat", "Who goes first?"),
    translate("Chat", "What do I do on my turn?"),
    translate("Chat", "When does the game end?"),
)
_ABOUT_SECTION = translate("Chat", "What does “{title}” say?")
_QUOTED = re.compile('["„“](.+)["“”]')


class Similarity(Protocol):
    def similarities(self, question: str, language: Language) -> Sequence[float]:
        """How close in meaning the question is to each of `stretches` of that edition, up to 1."""


@dataclass(frozen=True)
class _Candidate:
    score: float
    stretch: int
    topic: Topic | None = None


class _Pages:
    """One edition, ready to be quoted."""

    def __init__(self, edition: Edition, topics: Sequence[Topic], reading: Reading) -> None:
        self.edition = edition
        self.stretches = stretches(edition)
        self.text = TextMatch(edition, self.stretches, reading)
        self._starts = [(edition.positions[one.section.id], one.start) for one in self.stretches]
        self.homes = [self._at(topic.section, topic.answer[edition.language][0]) for topic in topics]

    def quote(self, candidate: _Candidate, question: Features) -> Passage:
        first = last = self.stretches[candidate.stretch]
        if topic := candidate.topic:
            start, end = topic.answer[self.edition.language]
            last = self.stretches[self._at(topic.section, end - 1) + topic.more]
            sentence = start - first.start, end - first.start
        else:
            sentence = self.text.best_sentence(question, first.text)
        text = first.section.text[first.start : last.end]
        return Passage(first.section.id, first.section.title, text, sentence, first.note, first.start)

    def _at(self, section_id: str, offset: int) -> int:
        return bisect_right(self._starts, (self.edition.positions[section_id], offset)) - 1


class Chat:
    """Takes a moment to build. After that it holds no state, and may be asked from any thread."""

    def __init__(
        self, book: Book, semantic: Similarity | None = None, topics: Sequence[Topic] | None = None
    ) -> None:
        self._book, self._semantic = book, semantic
        self._topics = load_topics(book) if topics is None else topics
        texts = {language: self._texts(language) for language in LANGUAGES}
        self._reading = Reading(thesaurus_of(book.id), texts)
        self._known = TopicMatch(book, self._topics, self._reading)
        self._pages = {key: _Pages(one, self._topics, self._reading) for key, one in book.editions.items()}

    def ask(
        self,
        question: str,
        language: Language,
        *,
        previous: Answer | None = None,
        hidden: Collection[str] = (),
    ) -> Answer:
        """`language` only counts if the question shows none. `hidden` sections are never quoted."""
        text = question[:_LONGEST_QUESTION]
        language = self._reading.language_of(text) or (previous.language if previous else language)
        pages = self._pages[self._book.edition(language).language]
        features = merged(self._reading.question(text, language), self._reading.guesses(text, language))
        subject = ""
        if previous and previous.passages and is_follow_up(text, language):
            subject = previous.subject or previous.question[:_LONGEST_QUESTION]
            earlier = self._reading.question(subject, self._reading.language_of(subject) or language)
            features = merged(features, telling(earlier), _SUBJECT_SHARE)
        candidates = self._candidates(pages, f"{subject} {text}".strip(), features)
        if previous and subject:
            candidates = [self._after(previous.passages[0], one, pages) for one in candidates]
        candidates.sort(key=lambda one: -one.score)
        open_ones = [one for one in candidates if pages.stretches[one.stretch].section.id not in hidden]
        chosen = _varied(open_ones, pages.stretches)
        return Answer(
            question,
            language,
            tuple(pages.quote(one, features) for one in chosen),
            _some(self._next_questions(chosen, pages, language), question),
            folded=candidates[:1] != open_ones[:1],
            subject=subject,
        )

    def suggestions(self, language: Language, hidden: Collection[str] = ()) -> tuple[str, ...]:
        """Questions to start with: only such as the book has something to say about."""
        if self._topics:
            openers = (topic for topic in self._topics if topic.opener and topic.section not in hidden)
            return tuple(topic.questions[language][0] for topic in openers)
        pages = self._pages[self._book.edition(language).language]
        return tuple(
            question
            for question in (phrase.to(language) for phrase in _USUAL_QUESTIONS)
            if max(pages.text.scores(self._reading.question(question, language)), default=0)
            >= _WORTH_SUGGESTING
        )

    def _texts(self, language: Language) -> Iterator[str]:
        if edition := self._book.editions.get(language):
            for section in edition.sections:
                yield from (section.title, section.text)
        for topic in self._topics:
            yield from topic.questions[language]

    def _candidates(self, pages: _Pages, text: str, features: Features) -> list[_Candidate]:
        scores = pages.text.scores(features)
        by_topic = self._known.scores(features)
        if self._semantic:
            closeness = self._semantic.similarities(text, pages.edition.language)
            scores = [
                own + _SEMANTIC_SHARE * max(near, 0) for own, near in zip(scores, closeness, strict=True)
            ]
        if named := _QUOTED.search(text):
            scores = _section_first(named[1], scores, pages.stretches)
        if not any(scores) and max(by_topic, default=0) < _LIKE_A_KNOWN_QUESTION:
            return []
        share = _TEXT_SHARE if self._topics else 1
        return [
            *(
                _Candidate(score + share * scores[home], home, topic)
                for topic, score, home in zip(self._topics, by_topic, pages.homes, strict=True)
                if score
            ),
            *(_Candidate(share * score, number) for number, score in enumerate(scores) if score),
        ]

    def _after(self, last: Passage, candidate: _Candidate, pages: _Pages) -> _Candidate:
        """A follow-up most likely stays in the section, but asks for something new."""
        stretch = pages.stretches[candidate.stretch]
        if stretch.section.id != last.section:
            return candidate
        if candidate.topic:
            repeats = candidate.topic.answer[pages.edition.language][0] == last.start + last.sentence[0]
        else:
            repeats = stretch.start == last.start
        factor = _SAID_ALREADY if repeats else _SAME_SECTION
        return _Candidate(candidate.score * factor, candidate.stretch, candidate.topic)

    def _next_questions(self, chosen: list[_Candidate], pages: _Pages, language: Language) -> Iterator[str]:
        """What comes after the answer in its section, then what the other passages are about."""
        if not chosen:
            return
        best = chosen[0]
        sections = [pages.stretches[one.stretch].section for one in chosen]
        if not self._topics:
            for section in sections[1:]:
                if section is not sections[0]:
                    yield _ABOUT_SECTION.format(title=section.title).to(language)
            return
        at = self._topics.index(best.topic) if best.topic else -1
        others = [topic for topic in (*self._topics[at + 1 :], *self._topics[: max(at, 0)])]
        for section in sections:
            yield from (topic.questions[language][0] for topic in others if topic.section == section.id)


def _varied(candidates: list[_Candidate], stretches: Sequence[Stretch]) -> list[_Candidate]:
    """The best few of a sorted list. A second passage of one section has to be clearly better."""
    chosen: list[_Candidate] = []
    while len(chosen) < PASSAGES:
        taken = {one.stretch + n for one in chosen for n in range(1 + (one.topic.more if one.topic else 0))}
        shown = {stretches[one.stretch].section.id for one in chosen}
        worth = {
            at: one.score * (_SECTION_SHOWN if stretches[one.stretch].section.id in shown else 1)
            for at, one in enumerate(candidates)
            if one.stretch not in taken
        }
        if not worth:
            break
        chosen.append(candidates[max(worth, key=worth.__getitem__)])
    return chosen


def _section_first(title: str, scores: list[float], stretches: Sequence[Stretch]) -> list[float]:
    """A heading in quotes asks for that section, from its beginning."""
    best = max(scores, default=0) + 1
    wanted = title.casefold()
    return [
        best if stretch.start == 0 and stretch.section.title.casefold() == wanted else score
        for score, stretch in zip(scores, stretches, strict=True)
    ]


def _some(questions: Iterable[str], asked: str) -> tuple[str, ...]:
    return tuple(islice((one for one in dict.fromkeys(questions) if one != asked), _FOLLOW_UPS))
