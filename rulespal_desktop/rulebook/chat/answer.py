"""What the chat replies. Conversations are saved as these, so new fields need defaults."""

from msgspec import Struct

from rulespal_desktop.i18n import Language


class Passage(Struct, frozen=True):
    section: str
    title: str
    text: str  # A slice of the section's text, word for word.
    sentence: tuple[int, int]  # Where in `text` the answer stands.
    note: bool = False  # A note of ours, and not the printed rules.
    start: int = 0  # Where in the section's text `text` starts.


class Answer(Struct, frozen=True):
    """The closest passages, best first. No score can tell whether they really answer the question."""

    question: str
    language: Language
    passages: tuple[Passage, ...] = ()  # Empty if the book has none of the question's words.
    follow_ups: tuple[str, ...] = ()
    folded: bool = False  # A hidden section would have been the closest.
    subject: str = ""  # The earlier question that this one follows up.
