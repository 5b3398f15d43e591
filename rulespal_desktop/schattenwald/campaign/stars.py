"""How well a game went: the stars of a win, and the cause of a loss."""

from collections import Counter
from enum import StrEnum

from msgspec import Struct

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.campaign.pack import Cause, Chapter
from rulespal_desktop.schattenwald.events import Debt, DropsLost
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.state import Outcome

_FOR_TIME = (Debt.FLIP, Debt.SAND_RAN_OUT)


class Star(StrEnum):
    WON = "won"
    CAREFUL = "careful"
    MASTERLY = "masterly"


class Score(Struct, frozen=True):
    """One win. Stars do not add up over games, so three of them are one flawless game."""

    stars: tuple[Star, ...] = (Star.WON,)
    cards_left: int = 0
    drops_left: int = 0
    seats: int = 0
    """0 for a win of which no more is known: one from an older save, or with the printed game."""

    @property
    def merit(self) -> tuple[int, ...]:
        return len(self.stars), self.cards_left, self.drops_left, self.seats


def better(one: Score | None, other: Score | None) -> Score | None:
    return max(filter(None, (one, other)), key=lambda score: score.merit, default=None)


def score_of(game: Game, chapter: Chapter) -> Score | None:
    """None unless the game is won."""
    if game.outcome is not Outcome.WON:
        return None
    state = game.state
    unaided = not (game.move_was_hinted or game.assisted or game.setup.helped)
    earned = {
        Star.WON: True,
        Star.CAREFUL: state.cards_left >= chapter.cards_to_spare // 2
        if game.setup.drops is None
        else set(_debts(game)) <= {Debt.FLIP},
        Star.MASTERLY: unaided and state.cards_left >= chapter.cards_to_spare,
    }
    return Score(
        tuple(star for star in Star if earned[star]), state.cards_left, state.drops, len(state.seats)
    )


def cause_of(game: Game) -> Cause | None:
    """None unless the game is lost. If the drops ran out, it is what took most of them."""
    if game.outcome in (None, Outcome.WON):
        return None
    if game.outcome is not Outcome.OUT_OF_DROPS:
        return Cause.CARDS
    debts = _debts(game)
    for_time = sum(debts[debt] for debt in _FOR_TIME)
    if 2 * for_time == debts.total():
        last = game.setup.cards[game.state.discard[-1]] if game.state.discard else None
        glass = game.state.hourglass
        late = last and last.hourglass and glass and not glass.left(game.state.clock)
        return Cause.SAND if late else Cause.SPIRITS
    return Cause.SAND if 2 * for_time > debts.total() else Cause.SPIRITS


def star_name(star: Star) -> Phrase:
    return {
        Star.WON: translate("Stars", "Well done"),
        Star.CAREFUL: translate("Stars", "Sharp eyes"),
        Star.MASTERLY: translate("Stars", "Masterly"),
    }[star]


def star_goal(star: Star, chapter: Chapter) -> Phrase:
    if star is Star.WON:
        return translate("Stars", "Win the chapter.")
    if star is Star.MASTERLY:
        spare = chapter.cards_to_spare
        return translate("Stars", "Leave %n card(s) in the boxes, without hints or help.", "", spare)
    if chapter.drops is None:
        spare = chapter.cards_to_spare // 2
        return translate("Stars", "Leave %n card(s) in the boxes.", "", spare)
    if chapter.hourglass_seconds:
        return translate("Stars", "Lose no drop, except to flip the hourglass.")
    return translate("Stars", "Lose no drop.")


def _debts(game: Game) -> Counter[Debt]:
    debts = Counter[Debt]()
    for _, _, caused in game.replay():
        for event in caused:
            if isinstance(event, DropsLost):
                debts[event.debt] += event.count
    return debts
