"""A picture map with a trail through its places. Each is a real button, so every device can press it."""

from functools import partial
from itertools import combinations, pairwise
from typing import Final, NamedTuple

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QRadialGradient,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from rulespal_desktop.ui.kit import FINGER, art
from rulespal_desktop.ui.kit.controls import draw_glyph
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.kit.painting import faded, inset
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.kit.trail.places import MapPlace, MapPlacesModel
from rulespal_desktop.ui.kit.trail.stars import draw_stars
from rulespal_desktop.ui.kit.widgets import ENTER_KEYS, shows_focus

_STEPS: Final[dict[int, int]] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
}


class MapStyle(NamedTuple):
    """`background` names art that is stretched over the whole map. Other texts are colours."""

    background: str
    ink: str
    paper: str
    trail: str
    highlight: str
    widest_place: float = 1
    """As a share of the map's width."""
    mist: str = ""
    """It hides what the background shows of locked places."""


class _PlaceButton(QAbstractButton):
    def __init__(self, number: int, place: MapPlace, style: MapStyle, parent: QWidget) -> None:
        super().__init__(parent)
        self.place, self._number, self._style = place, number, style
        self.setObjectName(f"place-{number}")
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def nextCheckState(self) -> None:
        """The map says which place is the current one."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        elif event.key() in _STEPS:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        state = self.isChecked(), self.underMouse() and not self.place.locked, shows_focus(self)
        key = self.place, self._number, self._style, state
        face = art.painted(key, self.size(), self.devicePixelRatioF(), partial(self._draw, *state))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 2 * self.isDown(), face)

    def _draw(self, current: bool, hovered: bool, by_key: bool, painter: QPainter) -> None:
        """An open place grows under the mouse. Only the current one has the coloured ring."""
        side, style = self.width(), self._style
        ink, paper = QColor(style.ink), QColor(style.paper)
        whole = QRectF(0, 0, side, side)
        painter.setPen(
            QPen(ink, side / (18 if by_key else 40), Qt.PenStyle.DotLine if by_key else Qt.PenStyle.SolidLine)
        )
        painter.setBrush(QColor(style.highlight) if current else paper)
        painter.drawEllipse(inset(whole, side * (0.03 if current else 0.07 if hovered else 0.1)))
        self._draw_picture(painter, inset(whole, side * (0.12 if current or hovered else 0.15)))
        badge = QRectF(0.03 * side, 0.03 * side, 0.28 * side, 0.28 * side)
        art.rounded(painter, badge, side, paper, ink, side / 50)
        painter.setFont(display_font(0.19 * side, bold=True))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(self._number))
        if not self.place.locked:
            draw_stars(painter, QRectF(0, 0.72 * side, side, 0.28 * side), self.place.stars)

    def _draw_picture(self, painter: QPainter, disc: QRectF) -> None:
        outline = QPainterPath()
        outline.addEllipse(disc)
        svg = art.renderer(self.place.picture)
        painter.setClipPath(outline)
        svg.render(painter, art.covering(svg.viewBoxF().size(), disc))
        painter.setClipping(False)
        painter.setPen(QPen(QColor(self._style.ink), disc.width() / 36))
        painter.setBrush(faded(self._style.ink, 0.72 if self.place.locked else 0))
        painter.drawPath(outline)
        if self.place.locked:
            lock = inset(disc, disc.width() / 4).toRect()
            draw_glyph(painter, "lock", lock, QColor(self._style.paper))


class TrailMap(QWidget):
    """The arrow keys walk along the trail. Every signal gives a row of the model."""

    current_changed = Signal(int)
    # An open place was pressed.
    chosen = Signal(int)
    # A locked one was.
    refused = Signal(int)

    def __init__(self, places: MapPlacesModel, style: MapStyle) -> None:
        super().__init__()
        self.setObjectName("trail-map")
        self._places, self._style = places, style
        self.buttons: list[_PlaceButton] = []
        self.current = 0
        for signal in (places.rowsInserted, places.rowsRemoved, places.dataChanged):
            signal.connect(self._follow_model)
        self._follow_model()

    def set_current(self, row: int) -> None:
        """Only the current place is a tab stop, so Tab leaves the map in one step."""
        changed, self.current = row != self.current, row
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        for index, button in enumerate(self.buttons):
            button.setChecked(index == row)
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus if index == row else Qt.FocusPolicy.NoFocus)
            if index == row and had_focus:
                button.setFocus()
        if changed:
            self.current_changed.emit(row)

    def minimumSizeHint(self) -> QSize:
        return QSize(8 * FINGER, 5 * FINGER)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _STEPS:
            super().keyPressEvent(event)
        elif 0 <= (row := self.current + _STEPS[event.key()]) < len(self.buttons):
            self.set_current(row)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        key = self._style, [(place.position, place.locked) for place in self._places.rows]
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, art.painted(key, self.size(), self.devicePixelRatioF(), self._draw))

    def _follow_model(self) -> None:
        rows = self._places.rows
        while len(self.buttons) > len(rows):
            self.buttons.pop().deleteLater()
        for row, place in enumerate(rows):
            if row == len(self.buttons):
                self.buttons.append(_PlaceButton(row + 1, place, self._style, self))
                self.buttons[row].clicked.connect(self._pressed)
            button, index = self.buttons[row], self._places.index(row)
            button.place = place
            button.setAccessibleName(f"{row + 1}. {index.data()}")
            button.setAccessibleDescription(index.data(Qt.ItemDataRole.AccessibleDescriptionRole))
            button.setToolTip(plain_tooltip(index.data()))
            button.show()
        self.set_current(max(0, min(self.current, len(rows) - 1)))
        self._arrange()
        self.update()

    def _pressed(self) -> None:
        row = next(row for row, button in enumerate(self.buttons) if button is self.sender())
        self.set_current(row)
        (self.refused if self._places.rows[row].locked else self.chosen).emit(row)

    def _centres(self) -> list[QPointF]:
        positions = (place.position for place in self._places.rows)
        return [QPointF(x * self.width(), y * self.height()) for x, y in positions]

    def _side(self) -> int:
        """As large as the places can be without overlapping or leaving the map."""
        centres, width, height = self._centres(), self.width(), self.height()
        gaps = [max(abs((a - b).x()), abs((a - b).y())) for a, b in combinations(centres, 2)]
        borders = [2 * min(at.x(), at.y(), width - at.x(), height - at.y()) for at in centres]
        return max(
            FINGER,
            int(
                min([height / 3.6, width * self._style.widest_place, *borders, *(0.9 * gap for gap in gaps)])
            ),
        )

    def _arrange(self) -> None:
        side = self._side()
        for button, centre in zip(self.buttons, self._centres(), strict=True):
            button.setGeometry(round(centre.x() - side / 2), round(centre.y() - side / 2), side, side)

    def _draw_mist(self, painter: QPainter) -> None:
        thick, clear, reach = QColor(self._style.mist), faded(self._style.mist, 0), self.width() / 7
        for place, centre in zip(self._places.rows, self._centres(), strict=True):
            if place.locked:
                cloud = QRadialGradient(centre - QPointF(0, reach * 0.45), reach)
                cloud.setStops([(0.55, thick), (1, clear)])
                painter.fillRect(QRectF(cloud.center(), cloud.center()) + (QMarginsF() + reach), cloud)

    def _draw(self, painter: QPainter) -> None:
        """A smooth road as far as places are open, and dots from there on."""
        art.renderer(self._style.background).render(painter, QRectF(self.rect()))
        if self._style.mist:
            self._draw_mist(painter)
        centres, width = self._centres(), self._side() / 7
        padded = centres[:1] + centres + centres[-1:]
        for row, (start, end) in enumerate(pairwise(centres)):
            leg = QPainterPath(start)
            leg.cubicTo(start + (end - padded[row]) / 4, end - (padded[row + 3] - start) / 4, end)
            locked = self._places.rows[row + 1].locked
            for colour, share in ((self._style.ink, 1.0), (self._style.trail, 0.72)):
                pen = QPen(QColor(colour), width * share * (0.55 if locked else 1), c=Qt.PenCapStyle.RoundCap)
                if locked:
                    pen.setDashPattern([0.01, 2 / share])
                painter.strokePath(leg, pen)
