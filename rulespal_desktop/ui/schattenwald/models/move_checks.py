"""What the rules would say to a move, found out without playing it."""

from collections.abc import Sequence

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.actions import Action, Complete, Glimpse
from rulespal_desktop.schattenwald.refusals import RefusalError
from rulespal_desktop.schattenwald.rules.apply import apply
from rulespal_desktop.schattenwald.rules.cautions import caution_for, price_of
from rulespal_desktop.ui.schattenwald.models.moves import (
    Load,
    PathTile,
    Place,
    SeatAt,
    StepAt,
    TaskAt,
    actions_for,
    likeliest,
)
from rulespal_desktop.ui.schattenwald.models.remarks import Remark, refusal, warning
from rulespal_desktop.ui.schattenwald.models.session import Session


class MoveChecks:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._tried: object = None
        self._places: list[Place] = []

    def objection(self, actions: Sequence[Action]) -> Remark | None:
        session = self._session
        state = session.game.state
        for action in actions:
            actor = getattr(action, "seat", session.seat)
            if actor not in session.humans and not isinstance(action, Glimpse):
                return Remark(translate("Interaction", "Companions make their own moves."), "game-flow")
            try:
                state, _ = apply(state, action)
            except RefusalError as error:
                return refusal(error.reason, action, session.view)
        return None

    def warning(self, actions: tuple[Action, ...]) -> Remark | None:
        view = self._session.view
        caution = caution_for(view, actions, self._session.clock.now)
        return warning(caution, price_of(view, actions), actions, view) if caution else None

    def places_for(self, held: Load | None) -> list[Place]:
        """Where it may go, likeliest first. With an empty hand, the tasks that can be completed."""
        session, view = self._session, self._session.view
        if not session.playable:
            return []
        if session.unlaid:
            return [StepAt(session.unlaid.step)] if held is None or isinstance(held, PathTile) else []
        if held is None:
            return [TaskAt(action.task) for action in view.actions if isinstance(action, Complete)]
        # Several models ask after every change, and each place takes a run through the rules.
        if self._tried != (held, view, session.game.state):
            self._tried = held, view, session.game.state
            every: list[Place] = [*map(TaskAt, range(len(view.tasks))), *map(SeatAt, range(len(view.seats)))]
            ready = (p for p in every if (moves := actions_for(held, p, view)) and not self.objection(moves))
            self._places = sorted(ready, key=lambda place: not isinstance(place, likeliest(held)))
        return self._places
