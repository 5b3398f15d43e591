"""Says what has been tapped on the farm, where no label would answer."""

from math import dist

from PySide6.QtCore import QObject, QPoint, QPointF
from PySide6.QtWidgets import QApplication, QWidget

from rulespal_desktop.koettel_alarm.names import FIGURE_NAMES
from rulespal_desktop.koettel_alarm.physics.layout import FIGURE_RADIUS
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.koettel_alarm.meadow.farm import Farm
from rulespal_desktop.ui.koettel_alarm.models.controls import InputMode
from rulespal_desktop.ui.koettel_alarm.models.session import MatchSession
from rulespal_desktop.ui.koettel_alarm.signs.podium import Podium
from rulespal_desktop.ui.koettel_alarm.signs.sign import Sign
from rulespal_desktop.ui.services.container import Services


class FarmNamer(QObject):
    def __init__(self, services: Services, session: MatchSession, farm: Farm) -> None:
        super().__init__(farm)
        self._speech, self._session, self._farm = services.speech, session, farm
        services.devices.tapped.connect(self._name)

    def _name(self, point: QPoint) -> None:
        touched = QApplication.widgetAt(point) if self._speech.is_on else None
        if isinstance(touched, Podium):
            signs = touched.window().findChildren(Sign)
            self._read(next(sign for sign in signs if sign.isAncestorOf(touched)))
        elif touched is self._farm.meadow and self._session.live:
            self._name_on_the_farm(self._farm.mapFromGlobal(point))

    def _name_on_the_farm(self, pixel: QPoint) -> None:
        """A tap that is part of sweeping, or of a roll on one's own card, asks for no name."""
        session, goals, geometry = self._session, self._farm.goals, self._farm.meadow.farm_geometry
        if goals.isVisible() and goals.geometry().contains(pixel):
            self._read(goals)
        elif session.controls.mode in (InputMode.WATCHING, InputMode.ROLLING):
            for figure, place in session.match.meadow.figures.items():
                if dist(place, geometry.point(QPointF(pixel))) <= 2 * FIGURE_RADIUS:
                    self._speech.read(say(FIGURE_NAMES[figure]))
            for seat, name in enumerate(session.names):
                card = geometry.card(seat, len(session.names))
                if card.contains(QPointF(pixel)) and seat != session.match.state.roller:
                    self._speech.read(name)

    def _read(self, widget: QWidget) -> None:
        self._speech.read(widget.accessibleName(), widget.accessibleDescription())
