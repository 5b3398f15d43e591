"""The picture that stands still: the country, the board, and the seats' cards round it."""

from PySide6.QtCore import QEvent, QModelIndex, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette, QPen, QPixmap, QRegion, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.koettel_alarm.physics.layout import EDGE, HOLE
from rulespal_desktop.koettel_alarm.pieces import Colour
from rulespal_desktop.koettel_alarm.terrain import PRINTED, Terrain
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.koettel_alarm.meadow.geometry import (
    MAT,
    FarmGeometry,
    card_centre,
)
from rulespal_desktop.ui.koettel_alarm.meadow.goal_card import GoalCard
from rulespal_desktop.ui.koettel_alarm.meadow.seat_card import SeatCard
from rulespal_desktop.ui.koettel_alarm.meadow.view import MeadowView
from rulespal_desktop.ui.koettel_alarm.models.session import MatchSession
from rulespal_desktop.ui.koettel_alarm.paints import INK, PAINTS, STRAW, picture

# Each with its middle and its width.
_SKY = (("scenery/cloud", (-20.5, -14.6), 5.0), ("scenery/cloud", (41.0, -14.6), 6.0))
_FIELDS = {"day": "#93c957", "evening": "#2f5236", "winter": "#eef5fa"}
_PROPS = (
    ("scenery/tree", (28.6, -13.0), 5.0),
    ("scenery/barn", (23.0, -13.4), 6.2),
    ("scenery/fence", (-24.2, 13.4), 13.4),
    ("scenery/hay", (26.0, 12.0), 10.0),
    ("scenery/tree", (-40.5, -5.0), 8.0),
    ("scenery/tree", (41.0, 7.0), 9.0),
)


class Farm(QWidget):
    """The cloth under the board takes the colour of whoever has the fork."""

    def __init__(self, session: MatchSession) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        # Each change of a card leaves a large pixmap behind, which must not push the sprites out.
        art.make_room(48 * 1024)
        self.cards: list[SeatCard] = []
        self.meadow = MeadowView(session, self)
        self.goals = GoalCard(self)
        self.goals.stackUnder(self.meadow)
        self._seats = session.seats
        self._terrain = PRINTED
        self._text_scale = 1.0
        self._plain = False
        self._cloth: Colour | None = None
        self._backdrop: QPixmap | None = None
        self._board = QPixmap()
        # Drawing the felt takes several frames, so while the window is dragged the old picture is stretched.
        self._resized = QTimer(self, singleShot=True, interval=120)
        self._resized.timeout.connect(self._redraw)
        self._seats.rowsInserted.connect(self._make_cards)
        self._seats.rowsRemoved.connect(self._make_cards)
        self._seats.dataChanged.connect(self._show_seat)

    def set_text_scale(self, scale: float) -> None:
        if scale != self._text_scale:
            self._text_scale = self.goals.text_scale = scale
            self._make_cards()

    def set_plain(self, plain: bool) -> None:
        if plain != self._plain:
            self._plain = plain
            self._redraw()

    def lay_board(self, terrain: Terrain) -> None:
        if terrain is not self._terrain:
            self._terrain = terrain
            self._redraw()

    def lay_cloth(self, colour: Colour | None) -> None:
        if colour == self._cloth:
            return
        self._cloth = colour
        if self._backdrop is not None and not self._resized.isActive():
            geometry = FarmGeometry.fit(self.size())
            rim = QRegion(geometry.around(HOLE, 2 * MAT + 0.4).toAlignedRect())
            rim -= QRegion(geometry.around(HOLE, 2 * EDGE - 1).toRect())
            with QPainter(self._backdrop) as painter:
                painter.setClipRegion(rim)
                self._draw_board(painter, geometry)
            self.update(rim)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._backdrop is None or self._backdrop.devicePixelRatio() != self.devicePixelRatioF():
            self._backdrop = self._draw_backdrop()
        with QPainter(self) as painter:
            if self._resized.isActive():
                painter.drawPixmap(self.rect(), self._backdrop)
            else:
                painter.drawPixmap(0, 0, self._backdrop)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._backdrop is not None:
            self._resized.start()
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._backdrop = None
        super().changeEvent(event)

    def _make_cards(self) -> None:
        for card in self.cards:
            card.hide()
            card.deleteLater()
        rows = self._seats.rows
        self.cards = [
            SeatCard(facts, self._text_scale, self, tray_on_right=card_centre(seat, len(rows))[0] < 0)
            for seat, facts in enumerate(rows)
        ]
        for seat in range(len(rows)):
            self._show_seat(self._seats.index(seat))
        self._arrange()

    def _show_seat(self, index: QModelIndex) -> None:
        card = self.cards[index.row()]
        card.show_facts(self._seats.rows[index.row()])
        card.setAccessibleName(index.data())
        card.setAccessibleDescription(index.data(Qt.ItemDataRole.AccessibleDescriptionRole))

    def _redraw(self) -> None:
        self._backdrop = None
        self.update()

    def _arrange(self) -> None:
        geometry = FarmGeometry.fit(self.size())
        for seat, card in enumerate(self.cards):
            card.setGeometry(geometry.card(seat, len(self.cards)).toRect())
            card.stackUnder(self.meadow)
            card.show()
        self.goals.setGeometry(geometry.card(1, 2).toRect())
        self.meadow.setGeometry(self.rect())

    def _draw_backdrop(self) -> QPixmap:
        geometry, ratio = FarmGeometry.fit(self.size()), self.devicePixelRatioF()
        size = geometry.around(HOLE, 2 * EDGE + 2).size().toSize()
        self._board = art.blank(size, ratio)
        with QPainter(self._board) as painter:
            meadow = picture(f"boards/{self._terrain.id}{'-plain' if self._plain else ''}")
            art.draw_vector(painter, meadow, QRectF(0, 0, size.width(), size.height()))
        backdrop = art.blank(self.size(), ratio)
        backdrop.fill(self.palette().color(QPalette.ColorRole.Window))
        with QPainter(backdrop) as painter:
            if not self._plain:
                self._draw_country(painter, geometry)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            art.rounded(
                painter, geometry.around((0.15, 0.25), 2 * MAT + 0.1), geometry.unit, QColor(20, 36, 6, 60)
            )
            self._draw_board(painter, geometry)
        return backdrop

    def _draw_country(self, painter: QPainter, geometry: FarmGeometry) -> None:
        evening = self._terrain.night or self.palette().color(QPalette.ColorRole.Window).lightness() < 128
        season = "evening" if evening else "winter" if self._terrain.ice else "day"
        # The horizon keeps its place behind the barn; a taller window gets more sky and more field.
        top = geometry.pixel((0, -17.0)).y()
        painter.fillRect(self.rect(), QColor("#25305e" if evening else "#6ec6f0"))
        country = art.renderer(picture(f"scenery/{season}"))
        country.render(painter, QRectF(0, top, self.width(), 34 * geometry.unit))
        foot = QRectF(0, top + 33 * geometry.unit, self.width(), self.height())
        painter.fillRect(foot, QColor(_FIELDS[season]))
        light = ("scenery/moon" if evening else "scenery/sun", (-27.5, -14.2), 4.8)
        for name, centre, width in (light, *(() if evening else _SKY), *_PROPS):
            art.draw_vector(painter, picture(name), geometry.around(centre, width))

    def _draw_board(self, painter: QPainter, geometry: FarmGeometry) -> None:
        fill, thread = (
            (STRAW, INK) if self._cloth is None else (PAINTS[self._cloth].main, PAINTS[self._cloth].ink)
        )
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        art.rounded(
            painter,
            geometry.around(HOLE, 2 * MAT),
            geometry.unit,
            QColor(fill),
            QColor(INK),
            0.1 * geometry.unit,
        )
        painter.setPen(QPen(QColor(thread), 0.07 * geometry.unit, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(
            geometry.around(HOLE, 2 * MAT - 0.6), 0.7 * geometry.unit, 0.7 * geometry.unit
        )
        painter.drawPixmap(geometry.around(HOLE, 2 * EDGE + 2).topLeft().toPoint(), self._board)
