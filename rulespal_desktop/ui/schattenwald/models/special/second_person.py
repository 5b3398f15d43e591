"""When a family plays all at once, one has the mouse and another a few keys for a seat of their own."""

from PySide6.QtCore import QObject, Signal

from rulespal_desktop.schattenwald.actions import Action, Collect, Complete, EndTurn, Swap
from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.ui.schattenwald.models.interaction import Interaction
from rulespal_desktop.ui.schattenwald.models.moves import handing
from rulespal_desktop.ui.schattenwald.models.words import seat_with_keys


class SecondPerson(QObject):
    changed = Signal()

    def __init__(self, interaction: Interaction) -> None:
        super().__init__(interaction)
        self._interaction, self._session = interaction, interaction.session
        self.seat = seat_with_keys(self._session.view)
        self.moving = False
        """While a move of theirs is played, which must not take the focus from the first person."""
        self._cursor = self._swaps = 0

    @property
    def active(self) -> bool:
        return self.seat is not None and self._interaction.may_act

    @property
    def offer(self) -> tuple[Ingredient, ...]:
        return () if self.seat is None else self._session.view.seats[self.seat].offer

    @property
    def chosen(self) -> Ingredient | None:
        return self.offer[self._cursor % len(self.offer)] if self.offer else None

    @property
    def has_drawn(self) -> bool:
        return self.seat is not None and self._session.view.seats[self.seat].in_the_forest

    def choose(self, step: int) -> None:
        self._cursor += step
        self.changed.emit()

    def go(self) -> None:
        """Draw, take the chosen tile, or complete a task: whichever is next."""
        if (seat := self.seat) is None:
            return
        state = self._session.game.state
        if self.chosen:
            self._play(Collect(seat, self.chosen))
        elif self.has_drawn:
            self._play(Complete(seat, state.tasks_fitting(state.seats[seat].backpack)[0]))
        else:
            self._cursor = 0
            self._play(*handing(self._session.view, self._interaction.card_in(seat), seat))

    def take_nothing(self) -> None:
        if self.seat is not None:
            self._play(EndTurn(self.seat))

    def swap(self) -> None:
        """With each of the others in turn."""
        if self.seat is not None and not self.has_drawn:
            count = len(self._session.names)
            self._swaps += 1
            self._play(Swap(self.seat, (self.seat + 1 + (self._swaps - 1) % (count - 1)) % count))

    def _play(self, *actions: Action) -> None:
        holder, self.moving = self._session.holder, True
        self._interaction.attempt(*actions)
        self._session.look_at(holder)
        self.moving = False
        self.changed.emit()
