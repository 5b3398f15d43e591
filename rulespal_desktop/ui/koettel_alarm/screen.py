"""The game's screen: the table, the sheet in front of it, and the way from one to the next."""

from secrets import randbelow
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout

from rulespal_desktop.koettel_alarm.game import Game, Player
from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.pieces import MAX_SEATS, ROUNDS
from rulespal_desktop.koettel_alarm.practice import Practice
from rulespal_desktop.koettel_alarm.record import Record
from rulespal_desktop.koettel_alarm.rules.actions import NextRound
from rulespal_desktop.koettel_alarm.score_pad import Row, ScorePad
from rulespal_desktop.ui.kit.dialogs import confirm
from rulespal_desktop.ui.kit.widgets import announce
from rulespal_desktop.ui.koettel_alarm.prompts import roll_key
from rulespal_desktop.ui.koettel_alarm.session import MatchSession
from rulespal_desktop.ui.koettel_alarm.signs.results import PauseSign, PracticeSign, ScoreSign
from rulespal_desktop.ui.koettel_alarm.signs.setup import SetupSign
from rulespal_desktop.ui.koettel_alarm.signs.sign import Sign
from rulespal_desktop.ui.koettel_alarm.style import style_sheet, text_size
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.launch import PlayRequest, RuleLink
from rulespal_desktop.ui.services.screen import Screen

if TYPE_CHECKING:
    from rulespal_desktop.ui.services.printout import Printout


def open_screen(services: Services, request: PlayRequest | None) -> Screen:
    screen = KoettelScreen(services)
    if request is None:
        screen.show_setup()
    else:
        screen.serve(request)
    return screen


def _any_seed() -> int:
    return randbelow(1_000_000)


class KoettelScreen(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setObjectName("koettel-alarm")
        self._services = services
        self.sheet: Sign | None = None
        # Whether the match at the table is the profile's running game.
        self._is_running_game = False
        self._counted = False
        self._bests_before = self._record.bests
        self._interrupted = False
        self._text_size = 0
        self.table = MatchSession(services)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.table)
        self.table.changed.connect(self._save)
        self.table.ended.connect(self._show_result)
        self.table.pause_wanted.connect(self.pause)
        services.preferences.changed.connect(self._restyle)

    def title(self) -> str:
        return "Köttel-Alarm"

    def help_link(self) -> RuleLink:
        match = self.table.match
        if isinstance(self.sheet, ScoreSign):
            return RuleLink("koettel-alarm", "end-of-the-game" if match.game.over else "end-of-a-round")
        return RuleLink(
            "koettel-alarm", "how-to-sweep" if match.is_human(match.state.sweeper) else "game-play"
        )

    def shortcuts(self) -> list[tuple[str, str]]:
        return [
            (self.tr("Space"), self.tr("Roll, take a dropping, put a mishap right; held: lower the fork")),
            (self.tr("Arrow keys"), self.tr("Move the fork; choose a dropping or a corner")),
            ("S", self.tr("Put the fork behind your next dropping")),
            ("W", self.tr("Push the way the fork points")),
            (self.tr("Q, E or the wheel"), self.tr("Turn the fork")),
            (
                ", ".join(map(roll_key, range(MAX_SEATS))),
                self.tr("Roll for seat 1, 2, 3 or 4; the digits work too"),
            ),
            ("Esc", self.tr("Pause")),
        ]

    def printout(self) -> "Printout":
        """The score sheet, filled in as far as this game has come."""
        from rulespal_desktop.ui.koettel_alarm.printouts import score_sheet

        if isinstance(self.sheet, SetupSign) or isinstance(self.table.match, Practice):
            return score_sheet.ScoreSheet()
        state = self.table.match.state
        rounds = (*state.results, *[(None,) * len(state.seats)] * (ROUNDS - len(state.results)))
        rows = map(Row, self.table.names, state.setup.colours, zip(*rounds, strict=True))
        return score_sheet.ScoreSheet(ScorePad(tuple(rows)))

    def retranslate(self) -> None:
        """The table and the sheets see to their own texts."""

    def serve(self, request: PlayRequest) -> None:
        """Straight to the table. A game asked for in this way never takes the place of a running one."""
        running = self._record.running is not None
        if running and request.seats is None and request.seed is None:
            self.resume()
            return
        choices = self._record.choices
        if request.seats:
            choices = replace(choices, players=tuple(map(Player, request.seats)))
        self._begin(choices.game(_any_seed() if request.seed is None else request.seed), keep=not running)

    def show_setup(self) -> None:
        self._stop()
        self.table.clear()
        sheet = SetupSign(self._services.profiles)
        sheet.start_wanted.connect(self._start)
        sheet.practice_wanted.connect(self._practise)
        sheet.continue_wanted.connect(self.resume)
        self._hold_up(sheet)

    def resume(self) -> None:
        if (game := self._record.running) is None:
            return
        self._lay_out(Match(game), keep=True, scatter=False)
        if self.table.match.playing:
            self._show_pause()
        else:
            self._show_result()

    def pause(self) -> None:
        if self.table.running:
            self._stop()
            self._show_pause()

    def set_interrupted(self, interrupted: bool) -> None:
        self._interrupted = interrupted
        if interrupted:
            self.pause()

    def leave(self) -> None:
        self._stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()
        if self.sheet:
            self.sheet.setGeometry(self.rect())

    @property
    def _record(self) -> Record:
        return self._services.profiles.record(Record)

    def _restyle(self) -> None:
        size = text_size(self.width(), self.height(), self._services.preferences.value.text_scale)
        if size != self._text_size:
            self._text_size = size
            self.table.plank.setStyleSheet(style_sheet(size))
            self._style_sheet()

    def _style_sheet(self) -> None:
        if self.sheet and self._text_size:
            self.sheet.setStyleSheet(style_sheet(self._text_size))
            self.sheet.space_for(self._text_size)

    def _hold_up(self, sheet: Sign | None) -> None:
        old, self.sheet = self.sheet, sheet
        if sheet:
            sheet.setParent(self)
            self._style_sheet()
            sheet.setGeometry(self.rect())
            sheet.show()
            announce(sheet, f"{sheet.accessibleName()} {sheet.accessibleDescription()}")
        self.table.setEnabled(True)
        focus = sheet.main_button if sheet else self.table.view
        self.setFocusProxy(focus)
        if not self._interrupted or self.isAncestorOf(self.window().focusWidget() or self):
            focus.setFocus()
        self.table.setEnabled(sheet is None)
        if old:
            old.hide()
            old.deleteLater()

    def _start(self) -> None:
        def begin() -> None:
            self._begin(self._record.choices.game(_any_seed()), keep=True)

        if self._record.running:
            confirm(
                self, self.tr("Give up the running game and start a new one?"), self.tr("New game"), begin
            )
        else:
            begin()

    def _begin(self, game: Game, *, keep: bool) -> None:
        self._lay_out(Match(game), keep=keep, scatter=True)
        self._save()
        self._play_on()

    def _practise(self) -> None:
        self._lay_out(Practice(self._record.choices.practice(_any_seed())), keep=False, scatter=True)
        self._play_on()

    def _lay_out(self, match: Match, *, keep: bool, scatter: bool) -> None:
        self._is_running_game, self._counted = keep, False
        self._bests_before = self._record.bests
        self.table.lay_out(match, scatter=scatter)

    def _play_on(self) -> None:
        self._hold_up(None)
        self.table.run()

    def _stop(self) -> None:
        if self.table.running:
            self.table.stop()
            self._save()

    def _save(self) -> None:
        match, record = self.table.match, self._record
        if isinstance(match, Practice) or self._counted:
            return
        game = match.game
        if game.over:
            self._counted = True
            self._services.profiles.archive(game, self.table.names)
        if self._is_running_game:
            self._keep(record.after(game))
        elif game.over:
            self._keep(replace(record.after(game), running=record.running))

    def _show_pause(self) -> None:
        sheet = PauseSign(self._record.choices.pace, self.show_setup, self._play_on)
        sheet.pace.setVisible(not isinstance(self.table.match, Practice))
        sheet.pace.chosen.connect(lambda: self._keep(self._record.choosing(pace=sheet.pace.pace)))
        self._hold_up(sheet)

    def _keep(self, record: Record) -> None:
        self._services.profiles.keep(record)

    def _show_result(self) -> None:
        match = self.table.match
        if isinstance(match, Practice):
            colour, best = match.state.setup.colours[0], self._record.bests.practice
            self._keep(self._record.after_practice(match.sunk))
            self._hold_up(PracticeSign(colour, match.sunk, best, self.show_setup, self._practise))
        else:
            bests = self._bests_before, self._record.bests
            self._hold_up(
                ScoreSign(match.game, lambda: self.table.names, bests, self.show_setup, self._go_on)
            )
        if match.game.over or self._record.bests != self._bests_before:
            self._services.sounds.play("koettel-alarm/win")

    def _go_on(self) -> None:
        match = self.table.match
        if match.game.over:
            self._begin(match.game.rematch(_any_seed()), keep=self._record.running is None)
        else:
            match.play(NextRound())
            self._play_on()
