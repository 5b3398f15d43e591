"""Where the window is to go: plain values, so that the command line can make them without loading Qt."""

import msgspec

from rulespal_desktop.i18n import Language


class PlayRequest(msgspec.Struct, frozen=True):
    """Free play, straight at the table. A seat is `human` or a bot's level."""

    chapter: int | None = None
    seats: tuple[str, ...] | None = None
    seed: int | None = None


class RuleLink(msgspec.Struct, frozen=True):
    book: str
    section: str | None = None
    tab: str = "rulebook"  # Or "chat".
    query: str = ""  # What to search for and highlight.
    quoted: tuple[Language, int, int] | None = None  # The edition, and the stretch of the section to mark.


class Launch(msgspec.Struct, frozen=True):
    language: Language | None = None
    game: str | None = None
    request: PlayRequest | None = None
    link: RuleLink | None = None
    files: tuple[bytes, ...] = ()  # To import. As bytes, since a file's name need not be text.
