"""Carrying a piece to a place: by dragging, by two clicks, or by keyboard.

It all happens inside the window, since the system's drag and drop is unreliable under Wayland.
"""

from typing import TypeVar, cast
from weakref import WeakSet

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPixmap
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.models.interaction import Interaction
from rulespal_desktop.ui.schattenwald.models.moves import (
    BoxAt,
    CardIn,
    Figure,
    Load,
    Offered,
    Packed,
    PathTile,
    Place,
    carried_with,
)
from rulespal_desktop.ui.schattenwald.table.animation.flights import Flyer, rect_of, tiles_picture
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece

P = TypeVar("P", bound=Piece)


class Drag(QObject):
    def __init__(self, interaction: Interaction, table: QWidget) -> None:
        super().__init__(table)
        self._session, self._interaction = interaction.session, interaction
        self._known: WeakSet[Piece] = WeakSet()
        """Searching the table's children for them takes far longer."""
        self._held: Load | None = None
        self.dropped_at: QPointF | None = None
        """Set while a dragged piece's move is played, so that its flight can start there."""
        self._press: QPoint | None = None
        self._flyer: Flyer | None = None
        self._swallowing = False
        """The button is still down after a drag has been called off."""
        self._card_lifted = False
        """Until the button is let go, even if Esc has put the card back."""
        self._clicked_twice = False
        interaction.returning.connect(self._spring_back)
        interaction.mode_changed.connect(self._follow)

    @property
    def _table(self) -> QWidget:
        return cast("QWidget", self.parent())

    def watching(self, piece: P) -> P:
        piece.installEventFilter(self)
        piece.clicked.connect(self._touch)
        return self.lighting(piece)

    def lighting(self, piece: P) -> P:
        """For a place that sees to its own clicks."""
        self._known.add(piece)
        return piece

    def light(self) -> None:
        """Light the places for what is held, or else the tasks that can be completed now."""
        places = self._interaction.places
        for piece in self._pieces():
            piece.set_lit(piece.place in places)
            if piece.load:
                piece.set_lifted(piece.load == self._interaction.held)

    def carry_card(self, card: CardIn, on_screen: QPointF) -> None:
        """Out of a box, by its tab. Its back stays blank: the card is not drawn until it is let go."""
        if not (self._flyer or self._card_lifted):
            self._held, self._card_lifted = card, True
            self._interaction.pick_up(card)
            size = QSize(4, 3) * round(self._table.height() / 22)
            picture = art.pixmap(pictures.piece("card-back"), size, self._table.devicePixelRatioF())
            self._flyer = Flyer(self._table, picture, QRectF(QPointF(), size))
        if self._flyer:
            self._flyer.hold_at(self._table.mapFromGlobal(on_screen))

    def drop(self, on_screen: QPointF) -> None:
        self._card_lifted = False
        self._drop(self._table.mapFromGlobal(on_screen).toPoint())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(watched, Piece) and isinstance(event, QMouseEvent) and watched.load):
            return False
        point = watched.mapTo(self._table, event.position().toPoint())
        match event.type():
            case QEvent.Type.MouseButtonPress | QEvent.Type.MouseButtonDblClick:
                if event.button() != Qt.MouseButton.LeftButton:
                    self._interaction.put_back()
                    return False
                self._press, self._swallowing = point, False
                self._clicked_twice = event.type() == QEvent.Type.MouseButtonDblClick
            case QEvent.Type.MouseMove if self._press is not None:
                return self._drag(watched, watched.load, point)
            case QEvent.Type.MouseButtonRelease:
                self._press = None
                if self._flyer or self._swallowing:
                    watched.setDown(False)
                    self._drop(point)
                    return True
        return False

    def _drag(self, piece: Piece, load: Load, point: QPoint) -> bool:
        assert self._press is not None
        if not self._flyer:
            near = (point - self._press).manhattanLength() < QApplication.startDragDistance()
            if near or not self._session.playable:
                return False
            picture = self._picture(piece, load)
            self._held = load
            self._interaction.pick_up(load)
            room = rect_of(piece, self._table)
            room.setWidth(room.height() * picture.width() / picture.height())
            self._flyer = Flyer(self._table, picture, art.fitted(picture.deviceIndependentSize(), room))
            self._press = point
        self._flyer.hold_at(QPointF(point))
        return True

    def _drop(self, point: QPoint) -> None:
        if self._flyer:
            self.dropped_at = QPointF(point)
            self._interaction.put_down(_place_of(self._table.childAt(point)))
            self.dropped_at = None

    def _touch(self) -> None:
        piece = self.sender()
        assert isinstance(piece, Piece)
        twice, self._clicked_twice = self._clicked_twice, False
        self._interaction.touch(piece.load, _place_of(piece), twice=twice)

    def _spring_back(self) -> None:
        source = next((piece for piece in self._pieces() if piece.load and piece.load == self._held), None)
        if self._flyer and source and not self._session.settings.reduced_motion:
            self._flyer.fly(rect_of(source, self._table), milliseconds=220)
            self._flyer, self._swallowing = None, True

    def _follow(self) -> None:
        """A piece has been let go, or taken by a click or a key."""
        if self._interaction.held == self._held:
            return
        self._held, self._press = self._interaction.held, None
        if self._flyer:
            self._flyer.hide()
            self._flyer.deleteLater()
            self._flyer, self._swallowing = None, True
        if self._held and (places := self._interaction.places):
            shown = (piece for piece in self._table.findChildren(Piece) if piece.isVisibleTo(self._table))
            target = next(piece for piece in shown if piece.place == places[0])
            if target.focusPolicy() != Qt.FocusPolicy.NoFocus:
                target.setFocus()

    def _picture(self, piece: Piece, load: Load) -> QPixmap:
        ratio = piece.devicePixelRatioF()
        if isinstance(load, BoxAt | Figure):
            picture = art.blank(piece.size(), ratio)
            piece.render(picture, renderFlags=QWidget.RenderFlag.DrawChildren)
            return picture
        view = self._session.view
        if isinstance(load, PathTile):
            return tiles_picture([view.path[load.step]], piece.height(), ratio)
        assert isinstance(load, Packed | Offered)
        tiles = carried_with(load, view) if isinstance(load, Packed) else (load.ingredient,)
        return tiles_picture(tiles, piece.height(), ratio)

    def _pieces(self) -> list[Piece]:
        table = self._table
        return [piece for piece in self._known if isValid(piece) and piece.isVisibleTo(table)]


def _place_of(widget: QWidget | None) -> Place | None:
    while widget and not (isinstance(widget, Piece) and widget.place):
        widget = widget.parentWidget()
    return widget.place if isinstance(widget, Piece) else None
