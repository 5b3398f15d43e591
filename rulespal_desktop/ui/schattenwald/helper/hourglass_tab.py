"""The hourglass and the drop counter, large enough to read across the table."""

import math

from PySide6.QtCore import QElapsedTimer, Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QBoxLayout

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.pieces import MAX_DROPS
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.schattenwald.tabletop.timekeeper import LONGEST, SHORTEST, Timekeeper
from rulespal_desktop.ui.kit.controls import Button, Card, em
from rulespal_desktop.ui.kit.layouts import STRETCH, hbox, vbox
from rulespal_desktop.ui.kit.widgets import announce, plain_label
from rulespal_desktop.ui.schattenwald.helper.glass import DropRow, Glass
from rulespal_desktop.ui.schattenwald.printouts.reference import SchattenwaldReference
from rulespal_desktop.ui.schattenwald.sand import minutes_and_seconds
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.helper_tab import HelperTab, label_box, number_box, show_number
from rulespal_desktop.ui.services.launch import RuleLink

_TICK_MS = 250


class HourglassTab(HelperTab):
    """Like a real glass it runs on behind the rulebook or another window, until it is paused."""

    title = translate("TableHelperScreen", "Hourglass and drops")
    icon = "schattenwald/pieces/hourglass"
    lines_for_columns = 42

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.running = False
        self._unsaved = 0.0  # Milliseconds of sand since the profile last heard of it.
        self._watch = QElapsedTimer()
        self._ticks = QTimer(self, interval=_TICK_MS)
        self._ticks.timeout.connect(self._catch_up)
        services.profiles.leaving.connect(self.pause)
        self._glass, self._time = Glass(), self.heading(3)
        self._time.setAlignment(Qt.AlignmentFlag.AlignCenter)
        left = vbox(self._time, (self._glass, 1))
        self.folding(hbox((left, 2), (self._card(), 3), on=self))
        self.retranslate()

    @property
    def timekeeper(self) -> Timekeeper:
        return self.services.profiles.record(Record).tabletop.timekeeper.after(round(self._unsaved))

    def printout(self) -> SchattenwaldReference:
        return SchattenwaldReference()

    def help_link(self) -> RuleLink:
        return RuleLink("schattenwald", "before-each-game-with-the-hourglass")

    def shortcuts(self) -> list[tuple[str, str]]:
        return [(key, button.accessibleName()) for key, button in self._keys.items()]

    def advance(self, milliseconds: float) -> None:
        """Let that much real time pass."""
        had_sand = self.timekeeper.sand_left > 0
        settings = self.services.preferences.value
        self._unsaved += milliseconds * settings.clock_speed
        if had_sand and not self.timekeeper.sand_left:
            self._store(self.timekeeper)
            if settings.hourglass_warning:
                self.services.sounds.play("schattenwald/sand")
                self._tell(self.tr("The sand has run out."))
        self.refresh()

    def leave(self) -> None:
        self.pause()

    def pause(self) -> None:
        if self.running:
            self._catch_up()
            self.running = False
            self._store(self.timekeeper)

    def retranslate(self) -> None:
        self.turn.set_caption(self.tr("Turn the glass: 1 drop"))
        self.card.set_caption(self.tr("Hourglass card drawn"))
        self.lose.set_caption(self.tr("Lose a drop"))
        self.give_back.set_caption(self.tr("Put a drop back"))
        self.restart.set_caption(self.tr("New chapter"))
        label_box(self._seconds_label, self.seconds, self.tr("Seconds of sand"))
        label_box(self._drops_label, self.drops, self.tr("Drops at the start"))
        self.news.clear()
        self.refresh()

    def refresh(self) -> None:
        now = self.timekeeper
        flowing = self.running and now.sand_left > 0
        if flowing != self._ticks.isActive():
            self._watch.start()
            self._ticks.start() if flowing else self._ticks.stop()
        self._glass.show_sand(now.sand_left / now.capacity, flowing)
        self._time.setText(minutes_and_seconds(math.ceil(now.sand_left / 1000)))
        self.status_changed.emit(self._time.text() if self.running else "")
        self._drop_row.show_drops(now.drops_left, now.drops)
        self.count.setText(
            self.tr("The chapter is lost") if now.is_lost else self.tr("%n drop(s) left", "", now.drops_left)
        )
        start = self.tr("Go on") if now.fallen else self.tr("Start the sand")
        self.start.set_caption(self.tr("Pause") if self.running else start)
        show_number(self.seconds, now.seconds)
        show_number(self.drops, now.drops)
        for button in (self.start, self.card, self.lose):
            button.setEnabled(not now.is_lost)
        self.turn.setEnabled(now.may_turn)
        self.give_back.setEnabled(now.owed > 0)
        # A stray turn of the mouse wheel must not reset a running glass.
        for box in (self.seconds, self.drops):
            box.setEnabled(not self.running)

    def _card(self) -> Card:
        self._drop_row, self.count = DropRow(), self.heading(2.2, wrap=True)
        self.news = self.heading(1.2, wrap=True, bold=False)
        self.news.setMinimumHeight(em(self, 1.6))
        card = Card()
        layout = vbox((self._drop_row, 1), on=card, margins=em(self, 1.2), spacing=em(self, 0.6))
        for label in (self.count, self.news):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(label)
        layout.addLayout(self._buttons())
        layout.addSpacing(em(self, 0.6))
        layout.addLayout(self._settings())
        return card

    def _buttons(self) -> QBoxLayout:
        self.start = Button("start-sand", emphasis="strong", lines=3.4)
        names = ("turn-glass", "hourglass-card", "lose-drop", "return-drop")
        self.turn, self.card, self.lose, self.give_back = (Button(name, lines=3.4) for name in names)
        self.start.clicked.connect(self._start_or_pause)
        self.turn.clicked.connect(self._turn)
        self.card.clicked.connect(self._draw_card)
        self.lose.clicked.connect(lambda: self._change(self._now().drop_lost(), "drop"))
        self.give_back.clicked.connect(lambda: self._change(self._now().drop_returned(), "collect"))
        lesser = (self.turn, self.card, self.lose, self.give_back)
        self._keys = dict(zip("12345", (self.start, *lesser), strict=True))
        for key, button in self._keys.items():
            QShortcut(QKeySequence(key), button).activated.connect(button.click)
        return vbox(self.start, self.folding(hbox(*lesser[:2])), self.folding(hbox(*lesser[2:])))

    def _settings(self) -> QBoxLayout:
        self._seconds_label, self._drops_label = plain_label(), plain_label()
        self.seconds, self.drops = number_box(SHORTEST, LONGEST, "seconds"), number_box(0, MAX_DROPS, "drops")
        self.seconds.setSingleStep(10)
        self.restart = Button("new-chapter")
        self.restart.clicked.connect(self._begin_anew)
        for box in (self.seconds, self.drops):
            box.valueChanged.connect(self._begin_anew)
        fields = vbox(self._seconds_label, self.seconds), vbox(self._drops_label, self.drops)
        return self.folding(hbox(*fields, vbox(STRETCH, self.restart)))

    def _catch_up(self) -> None:
        if self._ticks.isActive():
            self.advance(self._watch.restart())

    def _now(self) -> Timekeeper:
        self._catch_up()
        return self.timekeeper

    def _start_or_pause(self) -> None:
        if self.running:
            self.pause()
        else:
            self.running = True
            self.refresh()

    def _turn(self) -> None:
        self._spin()
        self._change(self._now().turned(), "sand")

    def _draw_card(self) -> None:
        before = self._now()
        after = before.card_drawn()
        if after == before:
            self.services.sounds.play("schattenwald/ward")
            self._tell(self.tr("There is still sand: nothing happens."))
            return
        self._spin()
        self._change(after, "drop")
        if not after.is_lost:
            self._tell(self.tr("Too late! That costs 2 drops, and the glass starts again."))

    def _begin_anew(self) -> None:
        self.running = False
        self.news.clear()
        self._store(Timekeeper(self.seconds.value(), self.drops.value()))

    def _change(self, timekeeper: Timekeeper, sound: str) -> None:
        self.running = self.running and not timekeeper.is_lost
        self._store(timekeeper)
        self.services.sounds.play(f"schattenwald/{'lose' if timekeeper.is_lost else sound}")
        self.news.setText(self.tr("A drop was owed, and none was left.") if timekeeper.is_lost else "")
        announce(self, self.count.text())

    def _store(self, timekeeper: Timekeeper) -> None:
        self._unsaved = 0
        profiles = self.services.profiles
        profiles.keep(profiles.record(Record).with_tabletop(timekeeper=timekeeper))

    def _spin(self) -> None:
        if not self.services.preferences.value.reduced_motion:
            self._glass.turn()

    def _tell(self, text: str) -> None:
        self.news.setText(text)
        announce(self, text)
