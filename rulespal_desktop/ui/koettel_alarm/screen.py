"""The game's screen: the match, the sign in front of it, and the way from one to the next."""

from PySide6.QtGui import QResizeEvent

from rulespal_desktop.koettel_alarm.game import Player
from rulespal_desktop.koettel_alarm.pieces import MAX_SEATS, ROUNDS
from rulespal_desktop.koettel_alarm.practice import Practice
from rulespal_desktop.koettel_alarm.score_pad import Row, ScorePad
from rulespal_desktop.ui.kit.dialogs import confirm
from rulespal_desktop.ui.kit.layouts import vbox
from rulespal_desktop.ui.kit.widgets import announce
from rulespal_desktop.ui.koettel_alarm.match_view import MatchView
from rulespal_desktop.ui.koettel_alarm.models.prompts import roll_key
from rulespal_desktop.ui.koettel_alarm.models.session import MatchSession
from rulespal_desktop.ui.koettel_alarm.printouts.score_sheet import ScoreSheet
from rulespal_desktop.ui.koettel_alarm.signs.results import PauseSign, PracticeSign, ScoreSign
from rulespal_desktop.ui.koettel_alarm.signs.setup import SetupSign
from rulespal_desktop.ui.koettel_alarm.signs.sign import Sign
from rulespal_desktop.ui.koettel_alarm.style import style_sheet, text_size
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.launch import PlayRequest, RuleLink
from rulespal_desktop.ui.services.screen import Screen


def open_screen(services: Services, request: PlayRequest | None) -> Screen:
    screen = KoettelScreen(services)
    if request is None:
        screen.show_setup()
    else:
        screen.serve(request)
    return screen


class KoettelScreen(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setObjectName("koettel-alarm")
        self._services = services
        self.sign: Sign | None = None
        self._interrupted = False
        self._text_size = 0
        self.session = MatchSession(services.profiles, services.preferences, self)
        self.match_view = MatchView(self.session, services)
        vbox(self.match_view, on=self, margins=0)
        self.session.ended.connect(self._show_result)
        self.session.paused.connect(self._show_pause)
        services.preferences.changed.connect(self._restyle)

    def title(self) -> str:
        return "Köttel-Alarm"

    def help_link(self) -> RuleLink:
        match = self.session.match
        if isinstance(self.sign, ScoreSign):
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

    def printout(self) -> ScoreSheet:
        """The score sheet, filled in as far as this game has come."""
        if isinstance(self.sign, SetupSign) or isinstance(self.session.match, Practice):
            return ScoreSheet()
        state = self.session.match.state
        rounds = (*state.results, *[(None,) * len(state.seats)] * (ROUNDS - len(state.results)))
        rows = map(Row, self.session.names, state.setup.colours, zip(*rounds, strict=True))
        return ScoreSheet(ScorePad(tuple(rows)))

    def retranslate(self) -> None:
        """The match and the signs see to their own texts."""

    def serve(self, request: PlayRequest) -> None:
        """Straight to the meadow. A game asked for in this way never takes the place of a running one."""
        running = self.session.record.running is not None
        if running and request.seats is None and request.seed is None:
            self.resume()
            return
        self.session.start(tuple(map(Player, request.seats or ())), request.seed, keep=not running)
        self._play_on()

    def show_setup(self) -> None:
        self.session.clear()
        sign = SetupSign(self._services.profiles)
        sign.start_wanted.connect(self._start)
        sign.practice_wanted.connect(self._practise)
        sign.continue_wanted.connect(self.resume)
        self._hold_up(sign)

    def resume(self) -> None:
        if (game := self.session.record.running) is None:
            return
        self.session.resume(game)
        if self.session.match.playing:
            self._show_pause()
        else:
            self._show_result()

    def set_interrupted(self, interrupted: bool) -> None:
        self._interrupted = interrupted
        if interrupted:
            self.session.pause()

    def leave(self) -> None:
        self.session.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()
        if self.sign:
            self.sign.setGeometry(self.rect())

    def _restyle(self) -> None:
        size = text_size(self.width(), self.height(), self._services.preferences.value.text_scale)
        if size != self._text_size:
            self._text_size = size
            self.match_view.plank.setStyleSheet(style_sheet(size))
            self._style_sign()

    def _style_sign(self) -> None:
        if self.sign and self._text_size:
            self.sign.setStyleSheet(style_sheet(self._text_size))
            self.sign.space_for(self._text_size)

    def _hold_up(self, sign: Sign | None) -> None:
        old, self.sign = self.sign, sign
        if sign:
            sign.setParent(self)
            self._style_sign()
            sign.setGeometry(self.rect())
            sign.show()
            announce(sign, f"{sign.accessibleName()} {sign.accessibleDescription()}")
        self.match_view.setEnabled(True)
        focus = sign.main_button if sign else self.match_view.meadow
        self.setFocusProxy(focus)
        if not self._interrupted or self.isAncestorOf(self.window().focusWidget() or self):
            focus.setFocus()
        self.match_view.setEnabled(sign is None)
        if old:
            old.hide()
            old.deleteLater()

    def _start(self) -> None:
        if self.session.record.running:
            question = self.tr("Give up the running game and start a new one?")
            confirm(self, question, self.tr("New game"), self._begin)
        else:
            self._begin()

    def _begin(self) -> None:
        self.session.start()
        self._play_on()

    def _practise(self) -> None:
        self.session.practise()
        self._play_on()

    def _go_on(self) -> None:
        self.session.go_on()
        self._play_on()

    def _play_on(self) -> None:
        self._hold_up(None)
        self.session.run()

    def _show_pause(self) -> None:
        sign = PauseSign(self.session.record.choices.pace, self.show_setup, self._play_on)
        sign.pace.setVisible(not isinstance(self.session.match, Practice))
        sign.pace.chosen.connect(self._choose_pace)
        self._hold_up(sign)

    def _choose_pace(self) -> None:
        if isinstance(self.sign, PauseSign):
            self.session.choose_pace(self.sign.pace.pace)

    def _show_result(self) -> None:
        session = self.session
        match, before, now = session.match, session.bests_before, session.record.bests
        if isinstance(match, Practice):
            colour = match.state.setup.colours[0]
            self._hold_up(PracticeSign(colour, match.sunk, before.practice, self.show_setup, self._practise))
        else:
            self._hold_up(
                ScoreSign(match.game, lambda: session.names, (before, now), self.show_setup, self._go_on)
            )
        if match.game.over or now != before:
            self._services.sounds.play("koettel-alarm/win")
