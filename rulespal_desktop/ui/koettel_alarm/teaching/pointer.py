"""Where the hand points once a person has done nothing for a while, or has a mishap to mend."""

from PySide6.QtCore import QLineF, QObject

from rulespal_desktop.koettel_alarm.physics.layout import Point
from rulespal_desktop.koettel_alarm.pieces import Dropping
from rulespal_desktop.ui.koettel_alarm.meadow.geometry import tray
from rulespal_desktop.ui.koettel_alarm.meadow.view import MeadowView
from rulespal_desktop.ui.koettel_alarm.models.controls import InputMode
from rulespal_desktop.ui.koettel_alarm.models.prompts import figures_between
from rulespal_desktop.ui.koettel_alarm.models.session import MatchSession
from rulespal_desktop.ui.services.preferences import Preferences
from rulespal_desktop.ui.teaching.hand import IdleWatch, PointingHand, tap_on

_IDLE_MS = 5000
# Centimetres.
_HAND_SIZE, _BEHIND = 3.4, 2.5


class MeadowPointer(QObject):
    def __init__(self, session: MatchSession, preferences: Preferences, meadow: MeadowView) -> None:
        super().__init__(meadow)
        self._session, self._preferences, self._meadow = session, preferences, meadow
        self._mode = InputMode.WATCHING
        self.hand = PointingHand(meadow)
        self.watch = IdleWatch(_IDLE_MS, self)
        self.watch.changed.connect(self._point)
        session.stirred.connect(self.watch.stir)
        session.changed.connect(self._follow)

    def _follow(self) -> None:
        mode = self._session.controls.mode if self._session.live else InputMode.WATCHING
        if mode is not self._mode:
            self._mode = mode
            self.watch.stir()
        self._point()

    def _point(self) -> None:
        # Whoever sweeps on with a halted fork is never idle, and needs the hand most.
        needed = self.watch.idle or self._mode is InputMode.REPAIRING
        way = self._way() if needed and self._session.live else None
        side = round(_HAND_SIZE * self._meadow.farm_geometry.unit)
        self.hand.show_ways([] if way is None else [way], side, calm=self._preferences.value.reduced_motion)

    def _way(self) -> QLineF | None:
        match, controls, geometry = self._session.match, self._session.controls, self._meadow.farm_geometry
        state, pixel = match.state, geometry.pixel
        if controls.mode is InputMode.ROLLING:
            return tap_on(pixel(tray(state.roller, len(state.seats))))
        if controls.sweeping and (own := state.on_meadow(state.sweeper or 0)):
            strokes = [self._stroke_for(dropping) for dropping in sorted(own, key=match.way_to_hole)]
            start, end = min(strokes, key=lambda stroke: len(figures_between(match.meadow, *stroke)))
            return QLineF(pixel(start), pixel(end))
        if not (options := controls.options()):
            return None
        if controls.mode is InputMode.REPAIRING and not state.knocked:
            return QLineF(pixel(controls.resting_place(state.off_edge[0])), pixel(options[0].point))
        return tap_on(pixel(options[0].point))

    def _stroke_for(self, dropping: Dropping) -> tuple[Point, Point]:
        meadow = self._session.match.meadow
        spot = meadow.droppings[dropping]
        hole = meadow.nearest_hole(spot)
        back = QLineF(*hole, *spot)
        back.setLength(back.length() + _BEHIND)
        return (back.x2(), back.y2()), hole
