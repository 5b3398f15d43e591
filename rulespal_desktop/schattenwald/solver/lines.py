"""Turns "this seat draws that card" into real actions, played through the rules."""

from rulespal_desktop.schattenwald import actions
from rulespal_desktop.schattenwald.looking import scene_in
from rulespal_desktop.schattenwald.rules.apply import apply
from rulespal_desktop.schattenwald.rules.checks import refusal_of
from rulespal_desktop.schattenwald.rules.turns import swap_cost
from rulespal_desktop.schattenwald.sight import OWL
from rulespal_desktop.schattenwald.solver.planning import Need, Plan, amulet_owners
from rulespal_desktop.schattenwald.state import State


class Line:
    def __init__(self, state: State, *first: actions.Action) -> None:
        self.state = state
        self.actions: list[actions.Action] = []
        for action in first:
            self.play(action)

    def play(self, action: actions.Action) -> None:
        self.state, _ = apply(self.state, action)
        self.actions.append(action)

    def draw(self, seat: int, holder: int, *, call_owl: bool = False) -> "Line":
        """Let `seat` draw the foremost card of `holder`, as cheaply as it can be done."""
        while (turn := self.state.turn) not in (None, seat) or (
            holder != seat and swap_cost(self.state, seat)
        ):
            self.play(actions.StandStill(seat if turn is None else turn))
        if holder != seat:
            self.play(actions.Swap(seat, holder))
        state = self.state
        scene = scene_in(state, state.seats[seat].box)
        if scene.card.hourglass and state.hourglass and state.drops and not state.hourglass.left(state.clock):
            self.play(actions.FlipHourglass(seat))
        owls = (
            [(float(spot.x), float(spot.y)) for spot in scene.spots if spot.what is OWL] if call_owl else []
        )
        self.play(actions.Draw(seat, owls[0] if owls else None))
        return self

    def follow(self, plan: Plan) -> "Line":
        """Play until the chapter ends or the plan has no card left."""
        first_step, owners = self.state.path_found, amulet_owners(self.state)
        while not self.state.outcome:
            holders = {card.number: n for n, seat in enumerate(self.state.seats) for card in seat.box.cards}
            wanted = (*plan.path[self.state.path_found - first_step :], *plan.uses)
            holder = next((holders[card] for card in wanted if card in holders), None)
            if holder is None:
                break
            number = self.state.seats[holder].box.cards[0].number
            need, spirit = plan.uses.get(number), self.state.setup.cards[number].spirit
            seat = need.seat if need else holder if self.state.turn is None else self.state.turn
            seat = owners.get(spirit, seat) if spirit else seat
            self.draw(seat, holder, call_owl=bool(need and need.owl))
            self._finish(seat, need, plan)
        return self

    def _finish(self, seat: int, need: Need | None, plan: Plan) -> None:
        if need and (offer := self.state.seats[seat].offer):
            tile = need.ingredient or offer[0]
            self._try(actions.Collect(seat, tile))
            if need.seat != seat:
                self._try(actions.SendTile(seat, need.seat, tile))
        for task, owner in plan.tasks.items():
            if owner == seat and self.state.seats[seat].may_complete:
                self._try(actions.Complete(seat, task))
        if self.state.seats[seat].in_the_forest:
            self.play(actions.EndTurn(seat))

    def _try(self, action: actions.Action) -> None:
        if refusal_of(self.state, action) is None:
            self.play(action)
