"""What the table says in place of the usual prompt, each with a picture that means it."""

from dataclasses import dataclass

from rulespal_desktop.i18n import Phrase
from rulespal_desktop.schattenwald.actions import Action
from rulespal_desktop.schattenwald.bots.clues import Clue
from rulespal_desktop.schattenwald.pieces import Perk, SpecialRule
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.rules.cautions import Caution, Price
from rulespal_desktop.ui.schattenwald import pictures

_REFUSED = {
    pictures.piece("moon"): (Reason.CHAPTER_OVER, Reason.NOT_LOST),
    pictures.tool("stand-still"): (Reason.NO_TURNS, Reason.NOTHING_TO_END),
    pictures.tool("draw"): (Reason.ALREADY_DRAWN, Reason.EMPTY_BOX, Reason.NO_CARDS_LEFT, Reason.BOX_CHANGED),
    pictures.tool("swap"): (Reason.OWN_BOX, Reason.BOX_IN_USE, Reason.NO_SUCH_SEAT),
    pictures.piece("tile"): (
        Reason.NOTHING_TO_COLLECT,
        Reason.NOT_ON_THE_CARD,
        Reason.SUPPLY_EMPTY,
        Reason.TILES_MISSING,
        Reason.COLLECT_FIRST,
    ),
    # Beside the cross it says "not into the backpack", so it must not stand for a missing tile.
    pictures.piece("backpack"): (Reason.NO_BACKPACKS,),
    pictures.piece("drop"): (Reason.NO_DROP_TO_FLIP, Reason.NO_DROP_TO_SPEAK),
    pictures.piece("hourglass"): (Reason.NO_HOURGLASS,),
    pictures.tool("eye"): (Reason.EYES_OPEN, Reason.NO_GLIMPSE_LEFT, Reason.NOT_PEEKING),
    pictures.of(SpecialRule.SPEAKING_FORBIDDEN): (Reason.SILENCE, Reason.FREE_TO_TALK),
    pictures.of(Perk.SNAIL_MAIL): (Reason.TILES_STAY, Reason.NOTHING_TO_SEND),
    pictures.piece("tick"): (Reason.NO_SUCH_TASK,),
    pictures.BONUS: (Reason.NO_PERK,),
    pictures.OWL: (Reason.NO_OWLS,),
}
_AT_STAKE = {
    Caution.TASK: pictures.piece("backpack"),
    Caution.TILE: pictures.piece("tile"),
    Caution.SAND: pictures.piece("hourglass"),
}


@dataclass(frozen=True)
class Remark:
    """It stays until the person does something else."""

    text: Phrase
    section: str | None = None
    """The rule to read, after a refusal."""
    anyway: tuple[Action, ...] = ()
    """The move that was held back by a warning, or that is suggested."""
    picture: str = ""
    """Without one, the seat on turn is shown."""
    warns: bool = False
    sign: str = ""
    """A smaller picture beside it."""
    heading: Phrase | None = None
    clue: Clue | None = None
    """What a hint points at."""


def refusal(reason: Reason) -> Remark:
    picture = next((picture for picture, reasons in _REFUSED.items() if reason in reasons), "")
    return Remark(reason.phrase, reason.section, picture=picture)


def warning(caution: Caution, price: Price, actions: tuple[Action, ...]) -> Remark:
    spirit = price.spirit if caution is Caution.SPIRIT else None
    picture = pictures.of(spirit) if spirit else _AT_STAKE.get(caution, pictures.piece("drop"))
    return Remark(caution.value, anyway=actions, picture=picture, warns=True)
