"""The little that the chat says in its own words, in the window and on the command line alike."""

from collections.abc import Iterator

from rulespal_desktop.i18n import LANGUAGE_WORDS, Phrase, translate
from rulespal_desktop.rulebook.chat.answer import Answer, Passage

HOUSE_RULE = translate("Chat", "Your house rule")
PINNED = translate("Chat", "Pinned by you")
RECOGNISED = translate("Chat", "Recognised text: check the page")

_SMALL_TALK = {
    "greeting": translate("Chat", "Hello! Ask me about the rules, and I will look up the passage."),
    "thanks": translate("Chat", "You’re welcome. Enjoy the game!"),
}


def about(answer: Answer) -> Iterator[Phrase]:
    """What to say before the passages."""
    if answer.small_talk:
        yield _SMALL_TALK[answer.small_talk]
    elif not answer.passages and not answer.house_rules:
        yield translate("Chat", "I found nothing about that in the rules. Try other words.")
    if answer.unsure:
        yield translate("Chat", "Most of these words are not in the rules, so I can only guess.")
    for best in answer.passages[:1]:
        if best.foreign:
            yield translate("Chat", "This rulebook is in another language than your question.")
        elif best.language and best.language != answer.language:
            other = translate("Chat", "This rulebook is in {language}, and I quote it as it is.")
            yield other.format(language=LANGUAGE_WORDS[best.language])


def marks(passage: Passage) -> Iterator[Phrase]:
    if passage.pinned:
        yield PINNED
    if passage.recognised:
        yield RECOGNISED


def page(passage: Passage) -> Phrase:
    return translate("Chat", "page {number}").format(number=passage.page)
