"""What has happened so far, as far as the table still shows it."""

from dataclasses import dataclass, replace

from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.game import Events, Game
from rulespal_desktop.schattenwald.sight import OWL, Thing
from rulespal_desktop.schattenwald.state import State


@dataclass(frozen=True)
class Turned:
    """A drawn card that lies open on the book."""

    drawn: events.CardDrawn
    overlooked: Thing | None = None
    """Then the card shows its front, with a ring where this hid."""


def only_notes(happened: Events) -> bool:
    """Companions report at any moment, and that must not wipe out what the person is reading or doing."""
    return bool(happened) and all(isinstance(event, events.Pinned | events.Claimed) for event in happened)


class History:
    def __init__(self, game: Game) -> None:
        self.events: list[events.Event] = []
        self._turned: dict[int, Turned] = {}
        for _, state, happened in game.replay():
            self.add(state, happened)

    def add(self, state: State, happened: Events) -> None:
        self.events += happened
        for event in happened:
            match event:
                case events.CardDrawn(seat=seat):
                    self._clear(state, but=seat)
                    self._turned[seat] = Turned(event)
                case events.Startled(seat=seat, spirit=spirit):
                    self._turned[seat] = replace(self._turned[seat], overlooked=spirit)
                case events.OwlMissed(seat=seat) if self._shows_only_a_missed_owl(state, seat):
                    self._turned[seat] = replace(self._turned[seat], overlooked=OWL)
                case events.Collected(seat=seat) | events.Declined(seat=seat) if state.seats[seat].is_human:
                    self._turned.pop(seat, None)
                case events.Swapped(seat=seat) | events.StoodStill(seat=seat) if state.seats[seat].is_human:
                    self._clear(state)

    def turned(self, state: State) -> Turned | None:
        """The latest card, but a person's open choice stays on top of whatever companions draw meanwhile."""
        cards = list(self._turned.values())
        seats = [state.seats[card.drawn.seat] for card in cards]
        choices = [card for card, seat in zip(cards, seats, strict=True) if seat.is_human and seat.offer]
        # Of two people's, the later seat's is the one that is played by keys, and shown at its box.
        return min(choices, key=lambda card: card.drawn.seat) if choices else next(reversed(cards), None)

    def _clear(self, state: State, but: int | None = None) -> None:
        self._turned = {
            seat: card for seat, card in self._turned.items() if state.seats[seat].offer and seat != but
        }

    def _shows_only_a_missed_owl(self, state: State, seat: int) -> bool:
        """A spirit that cost a drop keeps the ring."""
        turned = self._turned[seat]
        return turned.drawn.card.owl and not (turned.overlooked or state.seats[seat].offer)
