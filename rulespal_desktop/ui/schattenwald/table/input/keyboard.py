"""Playing by keys: letters for the moves, and a focus that goes where the next move is."""

from itertools import pairwise

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.game import Events
from rulespal_desktop.ui.schattenwald.table.board import Board
from rulespal_desktop.ui.schattenwald.table.input.moves import BoxAt


class Keyboard(QObject):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._board, self._cast = board, board.cast
        self._stops: list[QWidget] = []
        board.refreshed.connect(self._order_the_stops)
        board.sitting.moved.connect(self._follow)

    def shortcuts(self) -> list[tuple[str, str]]:
        return [
            (self.tr("Arrow keys"), self.tr("Tilt the box")),
            ("1 – 4", self.tr("Look into a seat’s box")),
            ("D", self.tr("Draw the card")),
            (self.tr("Enter"), self.tr("Pick a piece up, or put it down")),
            (self.tr("Esc"), self.tr("Put a piece back")),
            ("W", self.tr("Swap boxes, then choose the seat")),
            ("S", self.tr("Stand still, or take nothing")),
            ("N", self.tr("Pin a note")),
            ("H", self.tr("Hint")),
            ("F", self.tr("Turn the hourglass")),
            ("O", self.tr("Call an owl")),
            ("G", self.tr("Take a glimpse")),
            ("T", self.tr("Whisper")),
            ("A", self.tr("Ask a companion")),
            ("P", self.tr("Pause")),
        ]

    def handle(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Escape:
            return self._escape()
        held_keys = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        key = event.text().upper()
        if not key or event.isAutoRepeat() or event.modifiers() & held_keys:
            return False
        self._board.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        return self._press(key)

    def focus_next_move(self) -> None:
        board, sitting = self._board, self._board.sitting
        choices = [tile for tile in board.card.tiles.pieces if tile.load]
        fitting = [n for seat in sitting.humans for n in sitting.view.seats[seat].fitting_tasks]
        if (
            not sitting.playable
            or sitting.memorising
            or (self._cast.referee.remark and self._cast.referee.remark.anyway)
        ):
            board.commands.pieces[0].setFocus()
        elif choices:
            choices[0].setFocus()
        elif fitting:
            board.right.tasks.pieces[fitting[0]].setFocus()
        else:
            board.stage.in_hand.setFocus()

    def _press(self, key: str) -> bool:
        board, sitting = self._board, self._board.sitting
        buttons = (*board.commands.pieces, *board.tools.pieces)
        seats = {str(seat.number + 1): seat for seat in board.seats}
        if button := next((button for button in buttons if button.row.key == key), None):
            button.click()
            if not board.tray.is_open:
                self.focus_next_move()
        elif key in seats:
            seats[key].click()
            board.stage.in_hand.setFocus(Qt.FocusReason.ShortcutFocusReason)
        elif key == "W" and sitting.playable and not sitting.memorising:
            self._cast.hand.pick_up(BoxAt(sitting.seat))
        elif key == "F" and sitting.view.hourglass:
            board.right.flip()
        else:
            return False
        return True

    def _escape(self) -> bool:
        cast, tray = self._cast, self._board.tray
        if not (cast.hand.cancel() or cast.stage.aiming or cast.referee.remark or tray.is_open):
            return False
        tray.set_open(False)
        cast.referee.say(None)
        cast.stage.set_aiming(False)
        self.focus_next_move()
        return True

    def _follow(self, happened: Events) -> None:
        """Never away from the notes, from a piece in hand, or from another part of the window."""
        board, sitting = self._board, self._board.sitting
        focus = board.window().focusWidget()
        mine = any(getattr(event, "seat", None) in sitting.humans for event in happened)
        ended = any(isinstance(event, events.ChapterEnded) for event in happened)
        at_the_table = focus is None or board.isAncestorOf(focus)
        if (mine or ended) and at_the_table and not board.tray.is_open and not sitting.watching:
            self.focus_next_move()

    def _order_the_stops(self) -> None:
        """Pieces come and go, and Qt would put each new one last."""
        stops = [w for w in self._board.findChildren(QWidget) if w.focusPolicy() & Qt.FocusPolicy.TabFocus]
        stops = [stop for stop in stops if stop.window() is self._board.window()]
        if stops != self._stops:
            self._stops = stops
            for one, following in pairwise(stops):
                QWidget.setTabOrder(one, following)
