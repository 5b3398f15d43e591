"""The chat about one book."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from typing import Protocol

from rulespal_desktop.i18n import LANGUAGES, Language
from rulespal_desktop.rulebook.chat.answer import Answer, Passage
from rulespal_desktop.rulebook.chat.features import Features, Reading, merged, telling
from rulespal_desktop.rulebook.chat.follow_ups import is_follow_up
from rulespal_desktop.rulebook.chat.pages import Pages, Place
from rulespal_desktop.rulebook.chat.suggestions import next_questions, usual_openers
from rulespal_desktop.rulebook.chat.topic_match import TopicMatch
from rulespal_desktop.rulebook.chat.topics import Topic, load_topics
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.rulebook.search.thesaurus import thesaurus_of

PASSAGES = 3
_LONGEST_QUESTION = 500

_TEXT_SHARE = 0.55  # Beside the topics, in a book that has them.
_SEMANTIC_SHARE = 0.5
_SUBJECT_SHARE = 0.6
_SAME_SECTION = 1.25
_SAID_ALREADY = 0.6
_LIKE_A_KNOWN_QUESTION = 0.35

_QUOTED = re.compile('["„“](.+)["“”]')


class Similarity(Protocol):
    def similarities(self, question: str, language: Language) -> Sequence[float]:
        """How close in meaning the question is to each of `passages.stretches` of that edition, up to 1."""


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
        self._pages = {key: Pages(one, self._topics, self._reading) for key, one in book.editions.items()}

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
        unquoted = _QUOTED.sub("", text)
        shown = self._reading.language_of(unquoted) or self._reading.language_of(text)
        language = shown or (previous.language if previous else language)
        pages = self._pages_in(language)
        features = self._reading.asked(text, language)
        scores = self._scores(pages, text, features)
        subject = ""
        if named := _named_section(text, pages):
            features, scores[named.stretch] = {}, math.inf
        elif previous and previous.passages and is_follow_up(text, language):
            subject = previous.subject or previous.question[:_LONGEST_QUESTION]
            earlier = self._reading.question(subject, self._reading.language_of(subject) or language)
            own = scores if telling(features) and any(scores) else [1.0] * len(scores)
            features = merged(features, telling(earlier), _SUBJECT_SHARE)
            scores = _follow_up(
                own, self._scores(pages, f"{subject} {text}", features), previous.passages[0], pages
            )
        scored = [pair for pair in zip(scores, _places(pages), strict=True) if pair[0]]
        chosen = pages.best([pair for pair in scored if pair[1].section.id not in hidden], PASSAGES)
        return Answer(
            question,
            language,
            tuple(pages.quote(place, features) for place in chosen),
            next_questions(question, chosen, self._topics, language),
            folded=bool(hidden) and any(place.section.id in hidden for place in pages.best(scored, 1)),
            subject=subject,
        )

    def suggestions(self, language: Language, hidden: Collection[str] = ()) -> tuple[str, ...]:
        """Questions to start a conversation with."""
        if not self._topics:
            return usual_openers(self._pages_in(language), self._reading, language)
        openers = (topic for topic in self._topics if topic.opener and topic.section not in hidden)
        return tuple(topic.questions[language][0] for topic in openers)

    def _pages_in(self, language: Language) -> Pages:
        return self._pages[self._book.edition(language).language]

    def _texts(self, language: Language) -> Iterator[str]:
        if edition := self._book.editions.get(language):
            for section in edition.sections:
                yield from (section.title, section.text)
        for topic in self._topics:
            yield from topic.questions[language]

    def _scores(self, pages: Pages, text: str, features: Features) -> list[float]:
        """One for each of `_places`. All are 0 for a question that has nothing to do with the book."""
        by_text, by_topic = pages.text.scores(features), self._known.scores(features)
        if self._semantic and features:
            closeness = self._semantic.similarities(text, pages.edition.language)
            by_text = [
                own + _SEMANTIC_SHARE * max(near, 0) for own, near in zip(by_text, closeness, strict=True)
            ]
        if not self._topics:
            return by_text
        # "What is it about?" has nothing but little words, and is a question all the same.
        words = telling(features)
        if not any(by_text) and not (
            self._known.knows(words) if words else max(by_topic) >= _LIKE_A_KNOWN_QUESTION
        ):
            return [0.0] * len(_places(pages))
        plain = [_TEXT_SHARE * score for score in by_text]
        return plain + [own + plain[at.stretch] for own, at in zip(by_topic, pages.topic_places, strict=True)]


def _places(pages: Pages) -> list[Place]:
    return pages.plain_places + pages.topic_places


def _named_section(text: str, pages: Pages) -> Place | None:
    """A heading in quotes asks for that section, from its beginning."""
    quoted = _QUOTED.search(text)
    if not quoted or pages.topic_places:
        return None
    return next(
        (at for at in pages.plain_places if at.section.title.casefold() == quoted[1].casefold()), None
    )


def _follow_up(alone: list[float], with_subject: list[float], last: Passage, pages: Pages) -> list[float]:
    """The answer has to fit the new words too, so "and who starts?" does change the subject."""
    scores = []
    for own, both, place in zip(alone, with_subject, _places(pages), strict=True):
        staying = _SAME_SECTION if place.section.id == last.section else 1
        scores.append(math.sqrt(own) * both * (_SAID_ALREADY if pages.repeats(place, last) else staying))
    return scores
