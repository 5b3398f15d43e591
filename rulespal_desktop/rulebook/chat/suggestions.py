"""Questions to offer: only such as the book has an answer to."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from rulespal_desktop.i18n import Language, translate
from rulespal_desktop.rulebook.chat.common import is_aside
from rulespal_desktop.rulebook.chat.matching.features import MEANING, Reading
from rulespal_desktop.rulebook.chat.pages import Pages, Place
from rulespal_desktop.rulebook.chat.topics import Topic
from rulespal_desktop.rulebook.document import Section

_OPENERS = 5
_FOLLOW_UPS = 3
_LONGEST_TITLE = 60

# Each with the meaning in words.toml that the heading of its answer has to carry.
_USUAL_QUESTIONS = {
    "goal": translate("Chat", "What is the goal of the game?"),
    "setup": translate("Chat", "How do we set up the game?"),
    "start": translate("Chat", "Who goes first?"),
    "turn": translate("Chat", "What do I do on my turn?"),
    "end": translate("Chat", "When does the game end?"),
}
_ABOUT_SECTION = translate("Chat", "What does “{title}” say?")


def usual_openers(pages: Pages, reading: Reading, language: Language) -> tuple[str, ...]:
    """For a book without topics: what is asked of any game, then its first headings."""
    questions, answered = [], set()
    for meaning, phrase in _USUAL_QUESTIONS.items():
        scores = pages.text.scores(reading.asked(phrase.to(language), language))
        if any(scores):
            section = pages.plain_places[scores.index(max(scores))].section
            if MEANING + meaning in reading.features(section.title, pages.edition.language):
                questions.append(phrase.to(language))
                answered.add(section.id)
    others = (section for section in pages.edition.sections if section.text and section.id not in answered)
    return _first([*questions, *_about(others, language)], _OPENERS)


def next_questions(
    asked: str, answers: Sequence[Place], topics: Sequence[Topic], language: Language
) -> tuple[str, ...]:
    """What comes after the answer in its section, then what the other passages are about."""
    if not answers:
        return ()
    best = answers[0]
    if topics:
        at = topics.index(best.topic) if best.topic else -1
        others = [*topics[at + 1 :], *topics[: max(at, 0)]]
        questions = [t.questions[language][0] for p in answers for t in others if t.section == p.section.id]
    else:
        questions = list(_about((p.section for p in answers if p.section is not best.section), language))
    return _first((question for question in questions if question != asked), _FOLLOW_UPS)


def _about(sections: Iterable[Section], language: Language) -> Iterator[str]:
    for section in sections:
        if 0 < len(section.title) <= _LONGEST_TITLE and not is_aside(section.title, ""):
            yield _ABOUT_SECTION.format(title=section.title).to(language)


def _first(questions: Iterable[str], count: int) -> tuple[str, ...]:
    return tuple(islice(dict.fromkeys(questions), count))
