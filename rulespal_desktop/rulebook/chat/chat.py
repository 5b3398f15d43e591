"""The chat about one book."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from rulespal_desktop.i18n import LANGUAGES, Language
from rulespal_desktop.rulebook.chat.answer import Answer, Passage
from rulespal_desktop.rulebook.chat.common import CommonQuestion, asks_for_aside, common_questions, small_talk
from rulespal_desktop.rulebook.chat.follow_ups import is_follow_up
from rulespal_desktop.rulebook.chat.matching.features import MEANING, Features, Reading, Word, merged, telling
from rulespal_desktop.rulebook.chat.matching.meaning import RERANKED, Meaning, blended, reranked
from rulespal_desktop.rulebook.chat.matching.topic_match import TopicMatch
from rulespal_desktop.rulebook.chat.pages import Pages, Place
from rulespal_desktop.rulebook.chat.suggestions import next_questions, usual_openers
from rulespal_desktop.rulebook.chat.topics import Topic, load_topics
from rulespal_desktop.rulebook.document import Book
from rulespal_desktop.rulebook.guide import bundled_name
from rulespal_desktop.rulebook.search.thesaurus import thesaurus_of

PASSAGES = 3
LONGEST_QUESTION = 500

_TEXT_SHARE = 0.55  # Beside the topics, in a book that has them.
_SUBJECT_SHARE = 0.6
_SAME_SECTION = 1.25
_SAID_ALREADY = 0.6
_LIKE_A_KNOWN_QUESTION = 0.35
_TOPICS_SCALE = 0.5  # Topics score about twice as high as text alone.
_USUAL_PLACE = 1.0  # Of the best score by words,
_WEAK_MATCH = 0.2  # or of this.
_ASIDE = 0.2
_MOSTLY_KNOWN = 0.42
_KNOWN_IN_OTHER_WORDS, _KNOWN_AS_A_SLIP = 0.7, 0.1
_GOOD_FIT, _NO_FIT = -2.0, -5.0  # The reranker's logits.

_QUOTED = re.compile('["„“](.+)["“”]')


class Found(NamedTuple):
    answer: Answer
    strengths: list[float]  # One for each passage, by words. Those of different books can be compared.


class _Match(NamedTuple):
    """A question as it was understood, and its score by words for each of `_places`."""

    text: str
    features: Features
    common: Sequence[CommonQuestion]
    scores: list[float]
    subject: str = ""
    known: float = 1  # How much of its words the book has, from 0 to 1.


class Chat:
    """Takes a moment to build. After that it holds no state, and may be asked from any thread."""

    def __init__(self, book: Book, topics: Sequence[Topic] | None = None) -> None:
        self.book = book
        self._topics = load_topics(book) if topics is None else topics
        texts = {language: self._texts(language) for language in LANGUAGES}
        self.reading = Reading(thesaurus_of(bundled_name(book.id)), texts)
        self._known = TopicMatch(book, self._topics, self.reading)
        self._pages = {key: Pages(book, key, self._topics, self.reading) for key in book.editions}

    def ask(self, question: str, language: Language, **options: Any) -> Answer:
        """The options are those of `find`."""
        return self.find(question, language, **options).answer

    def find(
        self,
        question: str,
        language: Language,
        *,
        previous: Answer | None = None,
        hidden: Collection[str] = (),
        limit: int = PASSAGES,
        meaning: Meaning | None = None,
        reranked_count: int = RERANKED,
    ) -> Found:
        """`language` only counts if the question shows none. `hidden` sections are never quoted."""
        text = question[:LONGEST_QUESTION]
        language = self.language_of(text) or (previous.language if previous else language)
        if kind := small_talk(text):
            return Found(Answer(question, language, small_talk=kind), [])
        pages = self.pages_in(language)
        match = self._by_words(pages, text, language, previous)
        scores, unsure, closeness = match.scores, match.known < _MOSTLY_KNOWN, None
        if meaning and match.features and not self._topics:
            closeness = meaning.closeness(match.text, pages.edition.language)
            scores = blended(scores, closeness, pages.stretches, match.text)
            scores, fit = reranked(scores, pages.stretches, match.text, meaning, reranked_count)
            if unsure and fit is not None:
                unsure = fit < _GOOD_FIT
                scores = scores if any(match.scores) or fit >= _NO_FIT else match.scores
        scored = [pair for pair in zip(scores, _places(pages), strict=True) if pair[0]]
        chosen = pages.best([pair for pair in scored if pair[1].section.id not in hidden], limit)
        answer = Answer(
            question,
            language,
            tuple(
                pages.quote(
                    at, match.features, match.common, closeness[at.stretch].sentences if closeness else ()
                )
                for at in chosen
            ),
            next_questions(question, chosen[:PASSAGES], self._topics, language),
            folded=bool(hidden) and any(place.section.id in hidden for place in pages.best(scored, 1)),
            subject=match.subject,
            unsure=unsure and bool(chosen),
        )
        scale = match.known**2 * (_TOPICS_SCALE if self._topics else 1)
        strengths = dict(zip(map(id, _places(pages)), match.scores, strict=True))
        return Found(answer, [scale * strengths[id(place)] for place in chosen])

    def language_of(self, text: str) -> Language | None:
        return self.reading.language_of(_QUOTED.sub("", text)) or self.reading.language_of(text)

    def suggestions(self, language: Language, hidden: Collection[str] = ()) -> tuple[str, ...]:
        """Questions to start a conversation with."""
        if not self._topics:
            return usual_openers(self.pages_in(language), self.reading, language)
        openers = (topic for topic in self._topics if topic.opener and topic.section not in hidden)
        return tuple(topic.questions[language][0] for topic in openers)

    def pages_in(self, language: Language) -> Pages:
        return self._pages[self.book.edition(language).language]

    def _texts(self, language: Language) -> Iterator[str]:
        if edition := self.book.editions.get(language):
            for section in edition.sections:
                yield from (section.title, section.text)
        for topic in self._topics:
            yield from topic.questions[language]

    def _by_words(self, pages: Pages, text: str, language: Language, previous: Answer | None) -> _Match:
        features = self.reading.asked(text, language)
        common = common_questions(text) if self.book.imported else []
        scores = self._scores(pages, text, features, common)
        if named := _named_section(text, pages):
            scores[named.stretch] = 1 + max(scores)
            return _Match(text, {}, common, scores)
        if previous and previous.passages and is_follow_up(text, language):
            subject = (previous.subject or previous.bare or previous.question)[:LONGEST_QUESTION]
            earlier = self.reading.question(subject, self.reading.language_of(subject) or language)
            own = scores if telling(features) and any(scores) else [1.0] * len(scores)
            text, features = f"{subject} {text}", merged(features, telling(earlier), _SUBJECT_SHARE)
            both = self._scores(pages, text, features, common)
            return _Match(text, features, common, _follow_up(own, both, previous.passages[0], pages), subject)
        if any(max(pages.usual_places(one), default=0) for one in common):
            return _Match(text, features, common, scores)
        known = [self._how_known(pages, word) for word in self.reading.words(text, language)]
        share = sum(known) / len(known) if known else 1
        # A bundled book knows the players' words too, so what it hardly knows is not about the game.
        needed = 1 if self._topics else _KNOWN_IN_OTHER_WORDS
        is_strange = share < _MOSTLY_KNOWN and max(known) < needed
        if is_strange and set(known) != {_KNOWN_AS_A_SLIP}:
            scores = [0.0] * len(scores)
        return _Match(text, features, common, scores, known=share)

    def _how_known(self, pages: Pages, word: Word) -> float:
        if pages.text.knows({name: 1 for name in word.features if name[0] != MEANING}):
            return 1
        if pages.text.knows(word.features) or self._known.knows(word.features):
            return _KNOWN_IN_OTHER_WORDS
        return _KNOWN_AS_A_SLIP if word.may_be_a_slip else 0

    def _scores(
        self, pages: Pages, text: str, features: Features, common: Sequence[CommonQuestion]
    ) -> list[float]:
        """One for each of `_places`. All are 0 for a question that has nothing to do with the book."""
        by_text, by_topic = pages.text.scores(features), self._known.scores(features)
        if not self._topics:
            lift = _USUAL_PLACE * max(*by_text, 0, _WEAK_MATCH)
            for usual in map(pages.usual_places, common):
                by_text = [own + lift * share for own, share in zip(by_text, usual, strict=True)]
            aside = 1 if asks_for_aside(text) else _ASIDE
            return [own * aside**at.aside for own, at in zip(by_text, pages.stretches, strict=True)]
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
