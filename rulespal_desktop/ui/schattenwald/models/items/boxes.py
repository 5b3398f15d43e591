"""The boxes that are shown large: the one in hand, or all of the person’s side by side."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import Signal

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.looking import look, scene_for
from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.sight import FINDABLE, OWL, Decoy, Spot, Tilt, spot_at
from rulespal_desktop.schattenwald.state import Note
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.forest_box.scene import BoxScene, Face
from rulespal_desktop.ui.schattenwald.models.interaction import Mode
from rulespal_desktop.ui.schattenwald.models.items.rows import PlayModel
from rulespal_desktop.ui.schattenwald.models.moves import CardIn
from rulespal_desktop.ui.schattenwald.models.remarks import Remark
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.models.words import listed, thing_name


def box_scene(session: Session, holder: int) -> tuple[BoxScene, Tilt | None]:
    """What the box of `holder` shows to the person, and the angle at which it is fixed, if it is."""
    box = session.view.seats[holder].box
    cards, sight = len(box.compartments), box.sight
    time_stands = session.covered or session.memorising
    if time_stands or not sight:
        blind = SpecialRule.EYES_CLOSED in session.view.rules and not time_stands
        return BoxScene(face=Face.REAR if blind else Face.CLOSED, cards=cards, setting=session.setting), None
    scene = scene_for(session.game.state, session.seat, holder)
    shown = BoxScene(
        cards=cards,
        setting=session.setting,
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
    portrait: str
    scene: BoxScene
    fixed_tilt: Tilt | None
    in_hand: bool
    pullable: bool
    aiming: bool


class BoxesModel(PlayModel[BoxRow]):
    found = Signal(int, object)
    """A row, and the spot that has answered in its box."""

    def card(self, number: int) -> CardIn:
        return self._interaction.card_in(self.rows[number].holder)

    def tap(self, number: int, tilt: Tilt, x: float, y: float) -> None:
        """What is still hidden does not answer, so tapping cannot replace tilting."""
        if spot := spot_at(self._plain_to_see(number, tilt), x, y):
            self._find(number, spot)

    def tap_the_next(self, number: int, tilt: Tilt) -> None:
        """For the keyboard: each press finds another thing that plainly shows."""
        spots, last = self._plain_to_see(number, tilt), self._interaction.found
        things = list(dict.fromkeys(spot.what for spot in spots))
        if things:
            thing = things[(things.index(last) + 1) % len(things) if last in things else 0]
            self._find(number, next(spot for spot in spots if spot.what is thing))
        elif self.rows[number].scene.face is Face.OPEN:
            self._interaction.say(
                Remark(translate("Boxes", "Only trees in view."), picture=pictures.tool("tilt"))
            )

    def _find(self, number: int, spot: Spot) -> None:
        session, interaction, holder = self._session, self._interaction, self.rows[number].holder
        view, thing = session.view, spot.what
        if thing is OWL and view.owls_per_seat:
            interaction.owls_found[view.seats[holder].box.face] = float(spot.x), float(spot.y)
        may_pin = interaction.may_act and view.may_talk and not isinstance(thing, Decoy)
        if may_pin and thing in view.pinnable and Note(str(thing)) not in view.pins(holder):
            session.play(view.pinning(holder, Note(str(thing))))
        interaction.set_found(thing)
        self.found.emit(number, spot)

    def draw(self, number: int, owl_at: tuple[float, float] | None = None) -> None:
        self._interaction.draw(self.rows[number].holder, owl_at)

    def hold(self, number: int, held: bool) -> None:
        row = self.rows[number] if held else None  # Taking a box up, or putting it away, changes the rows.
        if row and not row.in_hand:
            self._interaction.look_at(row.holder)
        self._interaction.companions.hold_box(row.holder if row else None)

    def name_what_shows(self, number: int, tilt: Tilt) -> None:
        if number >= len(self.rows):  # A box comes to rest as it is put away.
            return
        hinting = self._interaction.remark and self._interaction.remark.clue
        if not hinting and self._session.settings.sight_assist and self.rows[number].scene.face is Face.OPEN:
            things = [spot.what for spot in self._plain_to_see(number, tilt)]
            text = (
                translate("Boxes", "In view: {things}")
                if things
                else translate("Boxes", "Only trees in view.")
            )
            self._interaction.say(Remark(text.format(things=listed(things)), picture=pictures.tool("eye")))

    def name_at(self, number: int, tilt: Tilt, x: float, y: float) -> str:
        spot = spot_at(self._plain_to_see(number, tilt), x, y)
        return say(thing_name(spot.what)) if spot else ""

    def _plain_to_see(self, number: int, tilt: Tilt) -> list[Spot]:
        if self.rows[number].scene.face is not Face.OPEN:
            return []
        showing = look(self._session.game.state, self._session.seat, tilt, self.rows[number].holder)
        return [spot for spot, share in showing if share >= FINDABLE]

    def build(self) -> Iterator[BoxRow]:
        session, aiming = self._session, self._interaction.mode is Mode.AIMING
        for holder in self._holders():
            player, (scene, tilt) = session.names[holder], box_scene(session, holder)
            yield BoxRow(
                name=self.tr("{name}’s forest box").format(name=player),
                holder=holder,
                player=player,
                portrait=session.portraits[holder],
                scene=scene,
                fixed_tilt=tilt,
                in_hand=holder == session.holder,
                pullable=self._interaction.may_draw(holder),
                aiming=aiming and self._interaction.may_draw(holder),
            )

    def _holders(self) -> list[int]:
        session = self._session
        if self._interaction.side_by_side and may_see_all(session):
            return sorted({*session.humans, session.holder})
        return [session.holder]


def may_see_all(session: Session) -> bool:
    """Whether the chapter's rules let the person look into several boxes."""
    view = session.view
    return len(session.humans) > 1 and view.may_talk and SpecialRule.EYES_CLOSED not in view.rules
