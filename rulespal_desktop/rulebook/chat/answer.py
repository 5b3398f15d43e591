"""What the chat replies. Conversations are saved as these, so new fields need defaults."""

from typing import Literal

from msgspec import Struct

from rulespal_desktop.i18n import Language

SmallTalk = Literal["greeting", "thanks"]


class Passage(Struct, frozen=True):
    """The stretch of a section's text from `start` to `end`, in one edition of one book."""

    section: str
    title: str
    text: str  # Word for word.
    sentence: tuple[int, int]  # Where in `text` the answer stands.
    note: bool = False  # A note of ours, and not the printed rules.
    start: int = 0
    book: str = ""  # Version 1 kept neither this nor the language: they are the conversation's.
    book_title: str = ""
    language: Language | None = None
    page: int | None = None  # Of the answering sentence, in a book that has pages.
    recognised: bool = False  # Read from a picture, and so perhaps misread.
    foreign: bool = False  # In a language that is neither German nor English.
    pinned: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def sentence_text(self) -> str:
        return self.text[slice(*self.sentence)]

    def overlaps(self, other: "Passage") -> bool:
        same = (self.book, self.language, self.section) == (other.book, other.language, other.section)
        return same and self.start < other.end and other.start < self.end


class HouseRule(Struct, frozen=True):
    """The user's own words."""

    question: str
    text: str
    book: str


class Answer(Struct, frozen=True):
    """The closest passages, best first. No score can tell whether they really answer the question."""

    question: str
    language: Language
    passages: tuple[Passage, ...] = ()  # Empty if the book has none of the question's words.
    follow_ups: tuple[str, ...] = ()
    folded: bool = False  # A hidden section would have been the closest.
    subject: str = ""  # The earlier question that this one follows up.
    unsure: bool = False  # The book lacks most of the question's words, so the passages are guesses.
    small_talk: SmallTalk | None = None
    house_rules: tuple[HouseRule, ...] = ()
    game: str = ""  # The book that was asked, or that the question named. Empty for the whole shelf.
    bare: str = ""  # The question without that name.

    @property
    def whole_question(self) -> str:
        return f"{self.subject} {self.bare or self.question}".lstrip()
