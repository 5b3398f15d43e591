"""What lies on the open book besides goals and log: the drawn card, the supplies and the rules' symbols."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.actions import UseLantern
from rulespal_desktop.schattenwald.pieces import Perk
from rulespal_desktop.schattenwald.setup import Card
from rulespal_desktop.schattenwald.state import Hourglass
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.explanations import PERKS, explanation
from rulespal_desktop.ui.schattenwald.models.items.rows import PlayModel, Token
from rulespal_desktop.ui.schattenwald.models.moves import Offered, PathTile
from rulespal_desktop.ui.schattenwald.models.remarks import Remark
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.models.words import serves_no_goal


@dataclass(frozen=True)
class Supplies:
    drops: int | None
    drops_spent: int
    hourglass: Hourglass | None
    sand_runs: bool
    """Only compared, so that the views hear when the sand stops or starts."""
    playable: bool
    pile: tuple[Card, ...]
    """The discarded cards, without one that still lies open."""
    discarded: int
    cards_left: int


def supplies(session: Session) -> Supplies:
    view, turned = session.view, session.turned
    pile = view.discard[:-1] if turned and view.discard[-1:] == (turned.drawn.card,) else view.discard
    left, runs = sum(len(seat.box.compartments) for seat in view.seats), session.clock.running
    return Supplies(
        view.drops, view.drops_spent, view.hourglass, runs, session.playable, pile, len(view.discard), left
    )


def practice_label(session: Session) -> str:
    game = session.game
    label = translate("Book", "assisted") if game.assisted else translate("Book", "practice")
    return say(label) if game.practice else ""


def offered_tiles(session: Session) -> list[Token]:
    """Tiles lie on the printed ingredients only while the person may take one."""
    turned = session.turned
    if session.unlaid:
        step = session.unlaid.step
        thing = session.view.path[step]
        return [Token(say(name_of(thing)), pictures.of(thing), on_tile=True, load=PathTile(step))]
    if not turned or turned.overlooked:
        return []
    seat = turned.drawn.seat
    offer = session.view.seats[seat].offer
    if not offer or seat not in session.humans:
        return []
    return [
        Token(
            say(name_of(ingredient)),
            pictures.of(ingredient),
            on_tile=True,
            faint=ingredient not in offer or serves_no_goal(session.view),
            load=Offered(seat, ingredient),
            for_the_bonus=session.earns_marks and serves_no_goal(session.view),
        )
        for ingredient in turned.drawn.card.ingredients
    ]


class SymbolsModel(PlayModel[Token]):
    """The rules of this chapter alone, and the perks that are left."""

    def build(self) -> Iterator[Token]:
        view = self._session.view
        for rule in map(explanation, view.rules):
            yield Token(say(rule.title), rule.picture, key=rule.section, about=say(rule.text))
        for perk in view.perks_left:
            yield Token(say(name_of(perk)), pictures.of(perk), on_tile=True, key=perk, about=say(PERKS[perk]))

    def use(self, key: str) -> None:
        session = self._session
        if key == Perk.LANTERN:
            light = UseLantern(session.seat, session.holder)
            text = translate(
                "Book", "Light the lantern? It shows this card without trees, once in a chapter."
            )
            self._interaction.say(Remark(text, anyway=(light,), picture=pictures.of(Perk.LANTERN)))
        elif key == Perk.SNAIL_MAIL:
            text = translate("Book", "Snail mail: once in a chapter, drag a tile to another seat’s backpack.")
            self._interaction.say(Remark(text, picture=pictures.of(Perk.SNAIL_MAIL)))
        else:
            self._interaction.rule_wanted.emit(key)
