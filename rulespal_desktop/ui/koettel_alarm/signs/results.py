"""The signs that stop a game: the pause, a round's score, and the end of a practice."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QVBoxLayout

from rulespal_desktop.koettel_alarm.game import Game
from rulespal_desktop.koettel_alarm.pieces import PER_COLOUR, Colour, Seat
from rulespal_desktop.koettel_alarm.record import Bests, Pace
from rulespal_desktop.koettel_alarm.replay import describe
from rulespal_desktop.koettel_alarm.rules.events import Won
from rulespal_desktop.koettel_alarm.rules.scoring import tokens, tokens_for, winners
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.layouts import add, hbox
from rulespal_desktop.ui.koettel_alarm.models.prompts import portrait
from rulespal_desktop.ui.koettel_alarm.signs.controls import PacePicker, Pictures, WoodButton, label
from rulespal_desktop.ui.koettel_alarm.signs.sign import Sign

Step = Callable[[], object]


class PauseSign(Sign):
    def __init__(self, pace: Pace, leave: Step, resume: Step) -> None:
        super().__init__()
        self.pace = PacePicker()
        self.pace.show_pace(pace)
        self._leave, self._resume = WoodButton("set-up", leave), WoodButton("resume", resume, "main")
        self.body.addWidget(self.pace)
        self.add_buttons(self._leave, self._resume)
        self.escaped.connect(self._resume.click)
        self.retranslate()

    def retranslate(self) -> None:
        self.set_title(self.tr("Pause"))
        self._leave.setText(self.tr("Game menu"))
        self._resume.setText(self.tr("Play on"))


class _Standing(QFrame):
    def __init__(self, game: Game, seat: Seat) -> None:
        super().__init__()
        self.setObjectName("panel")
        state, colour = game.state, game.state.setup.colours[seat]
        layout = QVBoxLayout(self)
        if game.over:
            layout.addWidget(Pictures(2, *["signs/crown"] * (seat in winners(state))))
        who = Pictures(2.8, portrait(game.players[seat], colour), f"tiles/{colour}")
        self.name, self.total = label("strong", wrap=True), label("strong")
        self.rounds = [label() for _ in state.results]
        add(layout, who, (self.name, 1))
        for caption, left in zip(self.rounds, state.results, strict=True):
            layout.addWidget(caption)
            layout.addWidget(Pictures(1.8, *["token"] * tokens_for(left[seat])))
        layout.addWidget(self.total, 0, Qt.AlignmentFlag.AlignBottom)


class ScoreSign(Sign):
    """`bests` are the personal records before and after this game."""

    def __init__(
        self,
        game: Game,
        names: Callable[[], Sequence[str]],
        bests: tuple[Bests, Bests],
        leave: Step,
        go_on: Step,
    ) -> None:
        super().__init__()
        self._game, self._names, self._bests = game, names, bests
        self._standings = [_Standing(game, seat) for seat in game.state.seats]
        self._records = label()
        self._leave, self._go_on = WoodButton("set-up", leave), WoodButton("go-on", go_on, "main")
        add(self.body, hbox(*((standing, 1) for standing in self._standings)), self._records)
        self.add_buttons(self._leave, self._go_on)
        self.retranslate()

    def retranslate(self) -> None:
        state, names = self._game.state, self._names()
        if not self._game.over:
            self.set_title(self.tr("Round {number} is over").format(number=state.round))
        else:
            best = winners(state)
            verdict = say(describe(Won(best), names))
            # The crowns show who shares a win; all their names would not fit on one line.
            self.set_title(verdict if len(best) == 1 else self.tr("A shared win!"))
            self.setAccessibleName(verdict)
        spoken = []
        for seat, standing in enumerate(self._standings):
            standing.name.setText(names[seat])
            for number, (caption, left) in enumerate(zip(standing.rounds, state.results, strict=True), 1):
                caption.setText(
                    self.tr("Round {number}: {count} left").format(number=number, count=left[seat])
                )
            standing.total.setText(self.tr("%n token(s)", "", tokens(state, seat)))
            spoken.append(f"{names[seat]}: {standing.total.text()}")
        self.setAccessibleDescription(", ".join(spoken))
        self._records.setText("\n".join(self._new_records()))
        self._records.setVisible(bool(self._records.text()))
        self._leave.setText(self.tr("Game menu"))
        self._go_on.setText(self.tr("Rematch") if self._game.over else self.tr("On to round 2"))

    def _new_records(self) -> list[str]:
        old, new = self._bests
        sweep = self.tr("New record: %n dropping(s) in one sweep!", "", new.sweep)
        per_minute = self.tr("New record: %n dropping(s) a minute!", "", new.per_minute)
        lines = ((new.sweep != old.sweep, sweep), (new.per_minute != old.per_minute, per_minute))
        return [line for beaten, line in lines if beaten]


class PracticeSign(Sign):
    def __init__(self, colour: Colour, sunk: int, best_before: int, leave: Step, again: Step) -> None:
        super().__init__()
        self._sunk, self._best = sunk, best_before
        haul = Pictures(1.7, *[f"droppings/{colour}"] * sunk or ["paces/snail"])
        self._record = label("strong")
        self._leave, self._again = WoodButton("set-up", leave), WoodButton("go-on", again, "main")
        add(self.body, haul, self._record)
        self.add_buttons(self._leave, self._again)
        self.retranslate()

    def retranslate(self) -> None:
        self.set_title(self.tr("{count} of {all} in the hole").format(count=self._sunk, all=PER_COLOUR))
        standing = self.tr("Your record: {count}").format(count=self._best)
        self._record.setText(self.tr("A new record!") if self._sunk > self._best else standing)
        self._leave.setText(self.tr("Game menu"))
        self._again.setText(self.tr("Once more"))
