"""The scratch pad on which one action is worked out."""

from msgspec.structs import replace

from rulespal_desktop.schattenwald.events import ChapterEnded, Debt, DropsLost, Event, PeekBegan, PeekEnded
from rulespal_desktop.schattenwald.state import Outcome, Peek, State


class Step:
    """Holds the state so far and the events that led to it. The states themselves never change."""

    __slots__ = ("events", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def change(self, **fields: object) -> None:
        self.state = replace(self.state, **fields)

    def change_seat(self, seat: int, **fields: object) -> None:
        seats = list(self.state.seats)
        seats[seat] = replace(seats[seat], **fields)
        self.state = replace(self.state, seats=tuple(seats))

    def change_box(self, holder: int, **fields: object) -> None:
        self.change_seat(holder, box=replace(self.state.seats[holder].box, **fields))

    def pay(self, owed: int, debt: Debt) -> None:
        """Spending the last drop is survived; owing one more is not."""
        paid = min(owed, self.state.drops)
        if paid:
            self.change(drops=self.state.drops - paid)
            self.tell(DropsLost(paid, debt))
        if paid < owed:
            self.end(Outcome.OUT_OF_DROPS)

    def begin_peek(self, seat: int, peek: Peek) -> None:
        self.change(peek=peek)
        self.tell(PeekBegan(seat, peek))

    def end_peek(self) -> None:
        if self.state.peek:
            self.tell(PeekEnded(self.state.peek))
            self.change(peek=None)

    def end(self, outcome: Outcome) -> None:
        seats = tuple(replace(seat, offer=(), may_complete=False) for seat in self.state.seats)
        self.change(outcome=outcome, seats=seats)
        self.tell(ChapterEnded(outcome))
