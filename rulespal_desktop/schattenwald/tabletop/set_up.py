"""Setting up the printed game, one step at a time."""

from typing import NamedTuple

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.campaign.progress import Progress

CHAPTERS = 18
FIRST_CARDS = 16

_FRAMES = 3
_FRONT = _MIDDLE = 2


class Step(NamedTuple):
    title: Phrase
    text: Phrase
    art: str
    section: str
    """Where the rulebook says more."""
    fills_boxes: bool = False


class Loading(NamedTuple):
    front: int
    middle: int
    back: int


def next_chapter(progress: Progress) -> int | None:
    """None once the last chapter is won."""
    return progress.chapters_won + 1 if progress.chapters_won < CHAPTERS else None


def loadings(cards: int, seats: int) -> list[Loading]:
    """How many cards go into each compartment of each box."""
    hands = (len(range(first, cards, seats)) for first in range(seats))
    return [
        Loading(min(hand, _FRONT), max(0, min(hand - _FRONT, _MIDDLE)), max(0, hand - _FRONT - _MIDDLE))
        for hand in hands
    ]


def steps(seats: int, progress: Progress | None) -> list[Step]:
    """For the chapter after the bookmark. Without `progress`, for any chapter."""
    first = progress is not None and next_chapter(progress) == 1
    return [
        Step(
            translate("SetUp", "Book and supply"),
            translate(
                "SetUp",
                "The adventure book goes in the centre, with all the ingredient tiles beside it.",
            ),
            "schattenwald/book-cover",
            "general",
        ),
        Step(
            translate("SetUp", "Backpacks"),
            translate("SetUp", "Take out {seats} backpacks, one for each of you.").format(seats=seats),
            "schattenwald/pieces/backpack",
            "general",
        ),
        Step(
            translate("SetUp", "Boxes and frames"),
            translate(
                "SetUp",
                "Take out {seats} forest boxes and draw {frames} frames at random. Slide three into "
                "each box, one in each slot.",
            ).format(seats=seats, frames=seats * _FRAMES),
            "rulebook/forest-box",
            "general",
        ),
        Step(
            translate("SetUp", "The chapter"),
            _where_to_open(progress),
            "schattenwald/animals/owl",
            "chapter-setup",
        ),
        *([] if first else [_NEW_RULES]),
        Step(
            translate("SetUp", "Tasks"),
            translate("SetUp", "Look at the chapter’s tasks together. You have to complete them all."),
            "schattenwald/animals/bat",
            "your-tasks",
        ),
        Step(
            translate("SetUp", "Forest cards"),
            _FIRST_CARDS if first else _LATER_CARDS,
            "schattenwald/rules/new-cards",
            "chapter-setup",
        ),
        *([] if first else [_drops_and_amulets(seats)]),
        Step(
            translate("SetUp", "Fill the boxes"),
            translate(
                "SetUp",
                "Deal out all the cards and put them in with the forest facing forward. Unless the "
                "chapter says otherwise, they go like this:",
            ),
            "schattenwald/pieces/card-back",
            "preparing-the-forest-box",
            fills_boxes=True,
        ),
        Step(
            translate("SetUp", "Mix the boxes"),
            translate(
                "SetUp", "Keep the moon on top and pass the boxes round until nobody knows who filled which."
            ),
            "schattenwald/pieces/moon",
            "preparing-the-forest-box",
        ),
        Step(
            translate("SetUp", "Off you go"),
            _START_FOR_TWO if seats == 2 else _START,
            "schattenwald/seats/1",
            "game-flow",
        ),
    ]


_NEW_RULES = Step(
    translate("SetUp", "New rules"),
    translate("SetUp", "Does the page show a new symbol? Read its rule aloud before you go on."),
    "schattenwald/pieces/envelope-open",
    "new-rules",
)
_FIRST_CARDS = translate("SetUp", "Shuffle the 16 cards of set A. The letter is on the back of each card.")
_LATER_CARDS = translate(
    "SetUp", "Shuffle together all the card sets that the page names. The letter is on the back of each card."
)
_START = translate(
    "SetUp",
    "The latest of you to visit a forest goes first. If the chapter has a bonus, each of you may mark"
    " 1 leftover ingredient at its end.",
)
_START_FOR_TWO = translate(
    "SetUp",
    "The latest of you to visit a forest goes first. If the chapter has a bonus, each of you two may "
    "mark 2 leftover ingredients at its end.",
)


def _where_to_open(progress: Progress | None) -> Phrase:
    if progress is None:
        return translate(
            "SetUp", "Open the book at your chapter and read its story aloud. No peeking at the ending!"
        )
    if (number := next_chapter(progress)) is None:
        return translate(
            "SetUp", "You have won every chapter. Open the book at any you like and read its story aloud."
        )
    if progress.bookmark and not progress.bookmark.won:
        text = translate(
            "SetUp", "Open the book at chapter {number} again, and do what its red ending told you."
        )
    else:
        text = translate(
            "SetUp", "Open the book at chapter {number} and read its story aloud. No peeking at the ending!"
        )
    return text.format(number=number)


def _drops_and_amulets(seats: int) -> Step:
    text = translate(
        "SetUp",
        "Lay out as many drops as the page says, and leave the X field empty. Share the "
        "amulets it shows among the {seats} of you, as evenly as they go.",
    )
    return Step(
        translate("SetUp", "Drops and amulets"),
        text.format(seats=seats),
        "schattenwald/pieces/drop",
        "chapter-setup",
    )
