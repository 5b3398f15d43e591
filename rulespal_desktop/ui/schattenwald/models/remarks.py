"""What the table says in place of the usual prompt, each with a picture that means it."""

from dataclasses import dataclass

from rulespal_desktop.i18n import Phrase
from rulespal_desktop.schattenwald.actions import Action, Collect, Complete
from rulespal_desktop.schattenwald.bots.clues import Clue
from rulespal_desktop.schattenwald.pieces import Perk, SpecialRule
from rulespal_desktop.schattenwald.refusals import Reason
from rulespal_desktop.schattenwald.rules.cautions import Caution, Price, wish_on_offer
from rulespal_desktop.schattenwald.view import View
from rulespal_desktop.ui.schattenwald import pictures

_REFUSED = {
    pictures.piece("moon"): (Reason.CHAPTER_OVER, Reason.NOT_LOST),
    pictures.tool("stand-still"): (Reason.NO_TURNS, Reason.NOTHING_TO_END),
    pictures.tool("draw"): (Reason.ALREADY_DRAWN, Reason.EMPTY_BOX, Reason.NO_CARDS_LEFT, Reason.BOX_CHANGED),
    pictures.tool("swap"): (Reason.OWN_BOX, Reason.BOX_IN_USE, Reason.NO_SUCH_SEAT),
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
_AT_STAKE = {Caution.TASK: pictures.piece("backpack"), Caution.SAND: pictures.piece("hourglass")}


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


def refusal(reason: Reason, action: Action, view: View) -> Remark:
    picture = next((picture for picture, reasons in _REFUSED.items() if reason in reasons), "")
    return Remark(reason.phrase, reason.section, picture=picture or _subject(action, view))


def _subject(action: Action, view: View) -> str:
    """The tile that cannot be taken, or the animal that cannot be helped yet."""
    if isinstance(action, Complete):
        return pictures.of(view.tasks[action.task].animal)
    return pictures.of(action.ingredient) if isinstance(action, Collect) else ""


def warning(caution: Caution, price: Price, actions: tuple[Action, ...], view: View) -> Remark:
    thing = {Caution.SPIRIT: price.spirit, Caution.TILE: wish_on_offer(view)}.get(caution)
    picture = pictures.of(thing) if thing else _AT_STAKE.get(caution, pictures.piece("drop"))
    return Remark(caution.value, anyway=actions, picture=picture, warns=True)
