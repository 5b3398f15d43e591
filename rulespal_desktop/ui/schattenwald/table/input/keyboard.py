"""Playing by keys: letters for the moves, and a focus that goes where the next move is."""

from itertools import pairwise

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.game import Events
from rulespal_desktop.ui.schattenwald.models.history import only_notes
from rulespal_desktop.ui.schattenwald.models.interaction import Mode
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.table.input import second_keys
from rulespal_desktop.ui.schattenwald.table.table_view import TableView

_BY_BUTTON = (Mode.ASKED, Mode.LOST)


class Keyboard(QObject):
    def __init__(self, table: TableView, models: TableModels) -> None:
        super().__init__(table)
        self._table, self._session, self._interaction = table, models.session, models.interaction
        self._models = models
        self._stops: list[QWidget] = []
        models.session.moved.connect(self._follow)
        models.session.laid.connect(self.focus_next_move)

    def shortcuts(self) -> list[tuple[str, str]]:
        return [
            (self.tr("Arrow keys"), self.tr("Tilt the box")),
            ("1 – 4", self.tr("Look into a seat’s box")),
            ("V", self.tr("All boxes side by side, or one large")),
            ("D", self.tr("Draw the card")),
            ("C", self.tr("Give the card, then choose the seat")),
            (self.tr("Enter"), self.tr("Pin a find, pick a piece up, or put it down")),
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
            ("L", self.tr("Story and log")),
            ("P", self.tr("Pause")),
            *(self._second_keys() if self._models.second_person.seat is not None else ()),
        ]

    def handle(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Escape:
            return self._escape()
        held_keys = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        key = event.text().upper()
        if not key or event.isAutoRepeat() or event.modifiers() & held_keys:
            return False
        if second_keys.press(key, self._models, self._table.box_area):
            return True
        self._table.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        return self._press(key)

    def focus_next_move(self) -> None:
        table, session = self._table, self._session
        choices = [tile for tile in table.card.tiles.pieces if tile.load]
        fitting = [n for seat in session.humans for n in session.view.seats[seat].fitting_tasks]
        if not self._interaction.may_act or self._interaction.mode in _BY_BUTTON or session.unlaid:
            table.commands.pieces[0].setFocus()
        elif choices:
            choices[0].setFocus()
        elif fitting:
            table.page.tasks.pieces[fitting[0]].setFocus()
        else:
            table.box_area.in_hand.setFocus()

    def _second_keys(self) -> list[tuple[str, str]]:
        return [
            (" ".join(second_keys.TILT), self.tr("Second person: tilt, or choose a tile")),
            (second_keys.GO, self.tr("Second person: draw, take the tile, or complete a task")),
            (second_keys.FIND, self.tr("Second person: pin a find, or take nothing")),
            (second_keys.SWAP, self.tr("Second person: swap boxes")),
        ]

    def _press(self, key: str) -> bool:
        table, session = self._table, self._session
        buttons = (*table.commands.pieces, *table.tools.pieces)
        seats = {str(seat.number + 1): seat for seat in table.seats}
        if button := next((button for button in buttons if button.row.key == key), None):
            button.click()
            if not (self._interaction.tray_open or self._interaction.held):
                self.focus_next_move()
        elif key in seats:
            was_holding = self._interaction.held
            seats[key].click()
            if was_holding:
                self.focus_next_move()
            else:
                table.box_area.in_hand.setFocus(Qt.FocusReason.ShortcutFocusReason)
        elif key == "C" and self._interaction.may_take_card(session.holder):
            self._interaction.pick_up(self._interaction.card_in(session.holder))
        elif key == "F" and session.view.hourglass:
            self._interaction.flip_hourglass()
        else:
            return False
        return True

    def _escape(self) -> bool:
        if self._table.journal.isVisible():
            self._table.journal.hide()
        elif not self._interaction.escape():
            return False
        self.focus_next_move()
        return True

    def _follow(self, happened: Events) -> None:
        """Never away from the notes, from a piece in hand, or from another part of the window."""
        table, session = self._table, self._session
        focus = table.window().focusWidget()
        mine = not only_notes(happened) and any(getattr(e, "seat", None) in session.humans for e in happened)
        mine = mine and not self._models.second_person.moving
        ended = (
            any(isinstance(event, events.ChapterEnded) for event in happened)
            or self._interaction.lost.offered
        )
        at_the_table = focus is None or table.isAncestorOf(focus)
        if (mine or ended) and at_the_table and not self._interaction.tray_open and not session.watching:
            self.focus_next_move()

    def order_the_stops(self) -> None:
        """Pieces come and go, and Qt would put each new one last."""
        stops = [w for w in self._table.findChildren(QWidget) if w.focusPolicy() & Qt.FocusPolicy.TabFocus]
        stops = [stop for stop in stops if stop.window() is self._table.window()]
        if stops != self._stops:
            self._stops = stops
            for one, following in pairwise(stops):
                QWidget.setTabOrder(one, following)
