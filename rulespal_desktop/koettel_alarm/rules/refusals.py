"""Why an action is not allowed, and where the rulebook says so."""

from enum import Enum

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import Phrase, translate


class Reason(Enum):
    ROUND_OVER = translate("Koettel", "The round is over."), "end-of-a-round"
    NO_NEXT_ROUND = translate("Koettel", "No new round can begin now."), "end-of-a-round"
    NOT_YOUR_ROLL = translate("Koettel", "Somebody else has the die."), "game-play"
    LIFT_FIRST = translate("Koettel", "Take one of your droppings first."), "game-play"
    NOT_YOUR_COLOUR = translate("Koettel", "Only a roll of your own colour lets you take one."), "game-play"
    NOT_YOUR_DROPPING = translate("Koettel", "That dropping is not yours."), "game-play"
    NOT_ON_MEADOW = translate("Koettel", "That dropping is not on the meadow."), "how-to-sweep"
    NOBODY_SWEPT = translate("Koettel", "Nobody has swept yet."), "game-play"
    NOT_YOUR_FORK = translate("Koettel", "Somebody else has the pitchfork."), "game-play"
    ONLY_BY_THE_DIE = translate("Koettel", "Only a roll of the pitchfork takes it away."), "game-play"
    NO_DIE = translate("Koettel", "Nobody rolls on the farm trail."), "game-play"
    NO_MORE_DROPPINGS = translate("Koettel", "The sheep have no droppings left."), "components"
    NO_MISHAP = translate("Koettel", "There is nothing to put right."), "how-to-sweep"
    ALREADY_KNOCKED = translate("Koettel", "That figure is out of its slot already."), "how-to-sweep"
    BELONGS_IN_CORNER = translate("Koettel", "Your own dropping goes in a corner."), "how-to-sweep"
    BELONGS_IN_HOLE = translate("Koettel", "A dropping that is not yours goes in the hole."), "how-to-sweep"

    def __init__(self, phrase: Phrase, section: str) -> None:
        self.phrase = phrase
        self.section = section


class RefusedError(UserError):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.phrase)
        self.reason = reason
