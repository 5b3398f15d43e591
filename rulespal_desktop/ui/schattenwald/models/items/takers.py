"""The portraits under the box: each gives its card to that seat, and shows the price first."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.actions import Action, Draw
from rulespal_desktop.schattenwald.pieces import Spirit
from rulespal_desktop.schattenwald.rules.cautions import Price, price_of
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald.models.interaction import Mode
from rulespal_desktop.ui.schattenwald.models.items.rows import PlayModel
from rulespal_desktop.ui.schattenwald.models.moves import SeatAt, handing


@dataclass(frozen=True)
class TakerRow:
    name: str
    seat: int
    portrait: str
    on_turn: bool
    enabled: bool
    draws: bool
    """If not, the seat only gets the box, and draws in its own turn."""
    amulets: tuple[Spirit | None, ...]
    price: Price


class TakersModel(PlayModel[TakerRow]):
    def give(self, seat: int) -> None:
        if self._interaction.held:
            self._interaction.put_down(SeatAt(seat))
        else:
            self._interaction.give(self._session.holder, seat)

    def build(self) -> Iterator[TakerRow]:
        session, view, interaction = self._session, self._session.view, self._interaction
        choosing = session.choosing or session.holder == session.busy_seat
        if interaction.resting_mode not in (Mode.IDLE, Mode.PINNING) or choosing:
            return
        card, free = interaction.card_in(session.holder), interaction.may_take_card(session.holder)
        for number, seat in enumerate(view.seats):
            actions = handing(view, card, number) if free else ()
            enabled = bool(actions) and session.allows(actions[0])
            price = price_of(view, actions) if enabled else Price()
            draws = bool(actions) and isinstance(actions[-1], Draw)
            name = " ".join(map(say, self._sentences(number, actions, price)))
            yield TakerRow(
                name,
                number,
                session.portraits[number],
                number == view.turn,
                enabled,
                draws,
                seat.amulets,
                price,
            )

    def _sentences(self, seat: int, actions: tuple[Action, ...], price: Price) -> Iterator[Phrase]:
        names, turn = self._session.names, self._session.view.turn
        if actions and not isinstance(actions[-1], Draw):
            yield translate("Takers", "Pass this box to {name}.").format(name=names[seat])
        else:
            yield translate("Takers", "{name} draws this card.").format(name=names[seat])
            if actions and turn not in (None, seat):
                passed = tuple(
                    names[(turn + ahead) % len(names)] for ahead in range((seat - turn) % len(names))
                )
                yield translate("Takers", "Standing still for it: {names}.").format(names=passed)
        if price.warded:
            yield translate("Takers", "The amulet wards off the spirit.")
        if price.drops:
            yield translate("Takers", "That costs magic drops: {count}.").format(count=price.drops)
