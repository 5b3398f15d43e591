"""Carrying a piece to a place: by dragging, by two clicks, or by keyboard.

It all happens inside the window, since the system's drag and drop is unreliable under Wayland.
"""

from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPixmap
from PySide6.QtWidgets import QApplication, QWidget

from rulespal_desktop.schattenwald.actions import Complete
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.table.animation.flights import Flyer, rect_of, tiles_picture
from rulespal_desktop.ui.schattenwald.table.input.moves import (
    BoxAt,
    Load,
    Packed,
    Place,
    SeatAt,
    TaskAt,
    actions_for,
    carried_with,
)
from rulespal_desktop.ui.schattenwald.table.referee import Referee
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece

P = TypeVar("P", bound=Piece)


class Drag(QObject):
    changed = Signal()

    def __init__(self, sitting: Session, referee: Referee, board: QWidget) -> None:
        super().__init__(board)
        self._sitting, self._referee, self._board = sitting, referee, board
        self.held: Load | None = None
        self.dropped_at: QPointF | None = None
        """Set while a dragged piece's move is played, so that its flight can start there."""
        self._press: QPoint | None = None
        self._flyer: Flyer | None = None
        self._swallowing = False
        """The button is still down after a drag has been called off."""
        self._clicked_twice = False
        sitting.moved.connect(self._follow_the_game)

    @property
    def places(self) -> list[Place]:
        """Where what is held may be put down."""
        return [piece.place for piece in self._targets() if piece.place]

    def watching(self, piece: P) -> P:
        piece.installEventFilter(self)
        piece.clicked.connect(self._touch)
        return piece

    def pick_up(self, load: Load) -> None:
        self._referee.say(None)
        self._hold(load)
        if targets := self._targets():
            targets[0].setFocus()

    def cancel(self) -> bool:
        """Put back what is held; False if nothing is."""
        held, self._swallowing = self.held, self._flyer is not None
        source = self._piece_of(held)
        if self._flyer and source and not self._sitting.settings.reduced_motion:
            self._flyer.fly(rect_of(source, self._board), milliseconds=220)
            self._flyer = None
        self._hold(None)
        return held is not None

    def light(self) -> None:
        """Light the places for what is held, or else the tasks that can be completed now."""
        targets = self._targets()
        for piece in self._pieces():
            piece.set_lit(piece in targets)
            if piece.load:
                piece.set_lifted(piece.load == self.held)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(watched, Piece) and isinstance(event, QMouseEvent) and watched.load):
            return False
        point = watched.mapTo(self._board, event.position().toPoint())
        match event.type():
            case QEvent.Type.MouseButtonPress | QEvent.Type.MouseButtonDblClick:
                if event.button() != Qt.MouseButton.LeftButton:
                    self.cancel()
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
            if near or not self._sitting.playable:
                return False
            picture = self._picture(piece, load)
            self._referee.say(None)
            self._hold(load)
            room = rect_of(piece, self._board)
            room.setWidth(room.height() * picture.width() / picture.height())
            self._flyer = Flyer(self._board, picture, art.fitted(picture.deviceIndependentSize(), room))
            self._press = point
        self._flyer.hold_at(QPointF(point))
        return True

    def _drop(self, point: QPoint) -> None:
        if self._flyer:
            self.dropped_at = QPointF(point)
            self._put_down(_place_of(self._board.childAt(point)))
            self.dropped_at = None

    def _touch(self) -> None:
        piece = self.sender()
        assert isinstance(piece, Piece)
        place = _place_of(piece)
        if self.held and place and actions_for(self.held, place, self._sitting.view):
            self._put_down(place)
        elif piece.load and piece.load == self.held:
            obvious = (place for place in self.places if isinstance(place, _likeliest(piece.load)))
            self._put_down(next(obvious, None) if self._clicked_twice else None)
            self._clicked_twice = False
        elif piece.load and not isinstance(piece.load, BoxAt) and self._sitting.playable:
            self.pick_up(piece.load)
        elif isinstance(place, SeatAt) and not self._sitting.covered:
            self.cancel()
            self._referee.say(None)
            self._sitting.look_at(place.seat)
        elif isinstance(place, TaskAt) and not self.cancel():
            ready = [seat for seat in self._sitting.humans if self._sitting.view.seats[seat].may_complete]
            self._referee.attempt(Complete(next(iter(ready), self._sitting.seat), place.number))

    def _put_down(self, place: Place | None) -> None:
        if self.held and place and self._referee.attempt(*actions_for(self.held, place, self._sitting.view)):
            self._hold(None)
        else:
            self.cancel()

    def _hold(self, load: Load | None) -> None:
        if self._flyer:
            self._flyer.hide()
            self._flyer.deleteLater()
        if load is None:
            self._press = None
        self.held, self._flyer = load, None
        self.light()
        self.changed.emit()

    def _follow_the_game(self) -> None:
        if self.held and not (self._piece_of(self.held) and self._targets()):
            self._swallowing = self._flyer is not None
            self._hold(None)

    def _targets(self) -> list[Piece]:
        """The likeliest comes first."""
        view, held = self._sitting.view, self.held
        places = [(piece, piece.place) for piece in self._pieces() if piece.place]
        if held is None:
            tasks = {TaskAt(action.task) for action in view.actions if isinstance(action, Complete)}
            return [piece for piece, place in places if place in tasks and self._sitting.playable]
        ready = [
            piece for piece, place in places if self._referee.would_allow(actions_for(held, place, view))
        ]
        return sorted(ready, key=lambda piece: not isinstance(piece.place, _likeliest(held)))

    def _picture(self, piece: Piece, load: Load) -> QPixmap:
        ratio = piece.devicePixelRatioF()
        if isinstance(load, BoxAt):
            picture = art.blank(piece.size(), ratio)
            piece.render(picture, renderFlags=QWidget.RenderFlag(0))
            return picture
        tiles = carried_with(load, self._sitting.view) if isinstance(load, Packed) else (load.ingredient,)
        return tiles_picture(tiles, piece.height(), ratio)

    def _pieces(self) -> list[Piece]:
        return [piece for piece in self._board.findChildren(Piece) if piece.isVisibleTo(self._board)]

    def _piece_of(self, load: Load | None) -> Piece | None:
        return next((piece for piece in self._pieces() if load and piece.load == load), None)


def _likeliest(load: Load) -> type[Place]:
    """The backpack for a tile from the card, a task for one from there."""
    return TaskAt if isinstance(load, Packed) else SeatAt


def _place_of(widget: QWidget | None) -> Place | None:
    while widget and not (isinstance(widget, Piece) and widget.place):
        widget = widget.parentWidget()
    return widget.place if isinstance(widget, Piece) else None
