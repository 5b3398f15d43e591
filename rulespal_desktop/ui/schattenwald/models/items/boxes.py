"""The boxes that are shown large: the one in hand, or each of the person’s when all play at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.looking import look, scene_for
from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.sight import FINDABLE, Spot, Tilt, spot_at
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald.forest_box.scene import BoxScene, Face
from rulespal_desktop.ui.schattenwald.models.interaction import Interaction, Mode, Remark
from rulespal_desktop.ui.schattenwald.models.items.notes import note_tokens
from rulespal_desktop.ui.schattenwald.models.items.rows import PlayModel, SessionRows, Token
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.models.words import listed, thing_name


def box_scene(session: Session, holder: int) -> tuple[BoxScene, Tilt | None]:
    """What the box of `holder` shows to the person, and the angle at which it is fixed, if it is."""
    box = session.view.seats[holder].box
    cards, sight = len(box.compartments), box.sight
    time_stands = session.covered or session.memorising
    if time_stands or not sight:
        blind = SpecialRule.EYES_CLOSED in session.view.rules and not time_stands
        return BoxScene(face=Face.REAR if blind else Face.CLOSED, cards=cards), None
    scene = scene_for(session.game.state, session.seat, holder)
    shown = BoxScene(
        cards=cards,
        frames=box.frames,
        spots=scene.spots if scene else (),
        compartment=scene.compartment if scene else 0,
        fog=sight.fog,
        dense=sight.dim,
        lantern=not sight.through_frames,
    )
    return shown, sight.fixed_tilt


@dataclass(frozen=True)
class BoxRow:
    name: str
    holder: int
    player: str
    scene: BoxScene
    fixed_tilt: Tilt | None
    in_hand: bool
    pullable: bool
    aiming: bool


class BoxesModel(PlayModel[BoxRow]):
    def __init__(self, interaction: Interaction) -> None:
        super().__init__(interaction)
        session = interaction.session
        self.all_at_once = session.view.turn is None
        self.notes = [
            SessionRows(session, partial(_notes_on, number)) for number in range(len(_holders(session)))
        ]

    def draw(self, number: int, owl_at: tuple[float, float] | None = None) -> None:
        self._interaction.draw(self.rows[number].holder, owl_at)

    def hold(self, number: int, held: bool) -> None:
        if held and not self.rows[number].in_hand:
            self._session.look_at(self.rows[number].holder)
        self._interaction.companions.hold_box(self.rows[number].holder, held)

    def name_what_shows(self, number: int, tilt: Tilt) -> None:
        if self._session.settings.sight_assist and self.rows[number].scene.face is Face.OPEN:
            things = [spot.what for spot in self._plain_to_see(number, tilt)]
            text = (
                translate("Boxes", "In view: {things}")
                if things
                else translate("Boxes", "Only trees in view.")
            )
            self._interaction.say(Remark(text.format(things=listed(things))))

    def name_at(self, number: int, tilt: Tilt, x: float, y: float) -> str:
        spot = spot_at(self._plain_to_see(number, tilt), x, y)
        return say(thing_name(spot.what)) if spot else ""

    def _plain_to_see(self, number: int, tilt: Tilt) -> list[Spot]:
        showing = look(self._session.game.state, self._session.seat, tilt, self.rows[number].holder)
        return [spot for spot, share in showing if share >= FINDABLE]

    def build(self) -> Iterator[BoxRow]:
        session, aiming = self._session, self._interaction.mode is Mode.AIMING
        for holder in _holders(session):
            player, pullable = session.names[holder], self._interaction.may_draw(holder)
            name, in_hand = self.tr("{name}’s forest box").format(name=player), holder == session.holder
            yield BoxRow(
                name, holder, player, *box_scene(session, holder), in_hand, pullable, aiming and pullable
            )


def _holders(session: Session) -> tuple[int, ...]:
    return session.humans if session.view.turn is None and len(session.humans) > 1 else (session.holder,)


def _notes_on(number: int, session: Session) -> list[Token]:
    return note_tokens(session, _holders(session)[number])
