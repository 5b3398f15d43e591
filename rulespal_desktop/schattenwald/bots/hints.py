"""What a careful companion would do in the person's place, with the person's eyes and pins."""

from typing import NamedTuple

from rulespal_desktop.i18n import Phrase
from rulespal_desktop.schattenwald.actions import Action, Draw, FlipHourglass, StandStill
from rulespal_desktop.schattenwald.bots.choosing import DESPERATE, Advice, Chooser, finish_turn
from rulespal_desktop.schattenwald.bots.clues import TURN_THE_GLASS, Clues, clues_for
from rulespal_desktop.schattenwald.bots.eyes import Eyes
from rulespal_desktop.schattenwald.pieces import Player
from rulespal_desktop.schattenwald.view import View
from rulespal_desktop.schattenwald.words.log import Names

_LAST_GRAINS = 5000


class Hint(NamedTuple):
    action: Action
    clues: Clues

    @property
    def reason(self) -> Phrase:
        return self.clues[-1].words


def hint(view: View, eyes: Eyes, names: Names, now: int, waited: int) -> Hint | None:
    """None while there is nothing for the person to do."""
    advice = _advice(view, eyes, waited)
    if advice is None:
        return None
    flip = FlipHourglass(advice.action.seat)
    late = view.hourglass is not None and view.hourglass.left(now) <= _LAST_GRAINS
    if late and isinstance(advice.action, Draw) and flip in view.actions:
        return Hint(flip, TURN_THE_GLASS)
    return Hint(advice.action, clues_for(advice, view, eyes, names))


def _advice(view: View, eyes: Eyes, waited: int) -> Advice | None:
    count, first = len(view.seats), view.seat if view.turn is None else view.turn
    clockwise = [(first + ahead) % count for ahead in range(count)]
    own = [n for n in clockwise if view.seats[n].player is Player.HUMAN and not view.seats[n].covered]
    for seat in own:
        if view.seats[seat].in_the_forest:
            return finish_turn(view, seat)
    movers = [seat for seat in own if view.turn is None or StandStill(seat) in view.actions]
    if view.strict_turns and view.turn is not None:
        movers = [seat for seat in movers if seat == view.turn]
    if view.outcome or not movers:
        return None
    # Where no other seat could act instead, waiting would be no advice at all.
    alone = len(movers) == count or view.turn is None
    for patience in (waited, 1, DESPERATE) if alone else (waited,):
        options = [Chooser(view, seat, eyes, thorough=True, waited=patience).advise() for seat in movers]
        if moves := [advice for advice in options if not isinstance(advice.action, StandStill)]:
            return moves[0]
    return options[0] if options[0].action in view.actions else None
