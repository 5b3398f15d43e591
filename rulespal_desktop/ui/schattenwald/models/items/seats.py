"""The seats, each with its backpack, amulets, owls and the notes on its box."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.pieces import Player, Spirit
from rulespal_desktop.schattenwald.sight import OWL, Tilt
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.forest_box.scene import BoxScene
from rulespal_desktop.ui.schattenwald.models.interaction import Interaction
from rulespal_desktop.ui.schattenwald.models.items.boxes import box_scene
from rulespal_desktop.ui.schattenwald.models.items.bubbles import PictureBubble, bubble_of
from rulespal_desktop.ui.schattenwald.models.items.notes import note_tokens
from rulespal_desktop.ui.schattenwald.models.items.rows import PlayModel, SessionRows, Token
from rulespal_desktop.ui.schattenwald.models.moves import Offered, Packed, SeatAt
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.models.words import serves_no_goal


@dataclass(frozen=True, kw_only=True)
class SeatRow:
    name: str
    description: str
    player: str
    portrait: str
    on_turn: bool
    covered: bool
    has_backpack: bool
    invites_a_tile: bool
    box_name: str
    scene: BoxScene
    tilt: Tilt | None
    shown_large: bool
    bubble: PictureBubble | None


class SeatsModel(PlayModel[SeatRow]):
    def __init__(self, interaction: Interaction) -> None:
        super().__init__(interaction)
        session = interaction.session
        self.backpacks, self.amulets, self.owls, self.notes = (
            [SessionRows(session, partial(tokens, seat=seat)) for seat in range(len(session.names))]
            for tokens in (_backpack, _amulets, _owls, note_tokens)
        )

    def build(self) -> Iterator[SeatRow]:
        session, view, held = self._session, self._session.view, self._interaction.held
        tile_goes_to = self._interaction.places if isinstance(held, Offered | Packed) else []
        turn = session.unlaid.seat if session.unlaid else view.turn
        for number, (player, seat) in enumerate(zip(session.names, view.seats, strict=True)):
            on_turn = not view.outcome and number == (session.holder if turn is None else turn)
            level = [] if seat.player is Player.HUMAN else [say(name_of(seat.player))]
            scene, tilt = box_scene(session, number)
            cards = self.tr("%n card(s) in the box", "", scene.cards)
            racks = (self.backpacks, self.amulets, self.owls, self.notes)
            choosing = session.playable and session.busy_seat == number and bool(seat.offer)
            saying = self._interaction.companions.bubbles.get(number)
            yield SeatRow(
                name=self.tr("{name}, playing now").format(name=player) if on_turn else player,
                description=". ".join(
                    [*level, cards, *(row.name for rack in racks for row in rack[number].rows)]
                ),
                player=player,
                portrait=session.portraits[number],
                on_turn=on_turn,
                covered=seat.covered,
                has_backpack=view.has_backpacks,
                invites_a_tile=SeatAt(number) in tile_goes_to
                if held
                else choosing and not serves_no_goal(view),
                box_name=self.tr("{cards}. Choose it to look, drag it to swap.").format(cards=cards),
                scene=scene,
                tilt=tilt,
                bubble=bubble_of(saying, session) if saying and not view.outcome else None,
                shown_large=number == session.holder,
            )


def _backpack(session: Session, seat: int) -> Iterator[Token]:
    for ingredient, count in Counter(session.view.seats[seat].backpack).items():
        name, badge = say(name_of(ingredient)), str(count) if count > 1 else ""
        load = Packed(seat, ingredient) if seat in session.humans else None
        spare = serves_no_goal(session.view)
        bonus = spare and session.earns_marks
        name = f"{count} × {name}" if badge else name
        about = say(translate("Seats", "Only for the bonus page")) if bonus else ""
        picture = pictures.of(ingredient)
        yield Token(
            name, picture, True, faint=spare, for_the_bonus=bonus, badge=badge, load=load, about=about
        )


def _amulets(session: Session, seat: int) -> Iterator[Token]:
    for spirit in session.view.seats[seat].amulets:
        if spirit is None:
            yield Token(say(translate("Seats", "An amulet, face down")), pictures.tool("amulet-back"))
        else:
            name = translate("Seats", "{spirit} amulet").format(spirit=name_of(spirit))
            yield Token(say(name), pictures.amulet(spirit))


def _owls(session: Session, seat: int) -> Iterator[Token]:
    for owl in range(session.view.owls_per_seat):
        found = owl < session.view.seats[seat].owls
        name = translate("Seats", "Owl found") if found else translate("Seats", "Owl still to find")
        yield Token(say(name), pictures.of(OWL), on_tile=found, faint=not found)


@dataclass(frozen=True)
class Wearer:
    name: str
    portrait: str
    amulets: tuple[Spirit, ...]
    before: tuple[Spirit, ...]


def amulets_to_learn(session: Session) -> list[Wearer]:
    seats = zip(
        session.names, session.portraits, session.view.seats, session.game.setup.amulets, strict=False
    )
    return [
        Wearer(name, face, tuple(filter(None, seat.amulets)), before)
        for name, face, seat, before in seats
        if session.memorising
    ]
