"""The game's screen: the match, the sign in front of it, and the way from one to the next."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent

from rulespal_desktop.koettel_alarm.game import Game, Player
from rulespal_desktop.koettel_alarm.pieces import MEADOWS, ROUNDS, Seat
from rulespal_desktop.koettel_alarm.practice import Practice
from rulespal_desktop.koettel_alarm.score_pad import Row, ScorePad
from rulespal_desktop.ui.kit.announcer import Priority
from rulespal_desktop.ui.kit.layouts import vbox
from rulespal_desktop.ui.kit.widgets import announce
from rulespal_desktop.ui.koettel_alarm.match_view import MatchView
from rulespal_desktop.ui.koettel_alarm.models import players
from rulespal_desktop.ui.koettel_alarm.models.keys import key_name
from rulespal_desktop.ui.koettel_alarm.models.session import MatchSession
from rulespal_desktop.ui.koettel_alarm.printouts.score_sheet import ScoreSheet
from rulespal_desktop.ui.koettel_alarm.signs.controls import Step
from rulespal_desktop.ui.koettel_alarm.signs.home import GiveUpSign, HomeSign, PauseSign, Ways
from rulespal_desktop.ui.koettel_alarm.signs.options import KeysSign, MeadowSign, MoreSign, SeatsSign
from rulespal_desktop.ui.koettel_alarm.signs.records import RecordsSign
from rulespal_desktop.ui.koettel_alarm.signs.results import ClearedSign, PracticeSign, ScoreSign
from rulespal_desktop.ui.koettel_alarm.signs.setup import SetupSign, SetupSteps
from rulespal_desktop.ui.koettel_alarm.signs.sign import Sign
from rulespal_desktop.ui.koettel_alarm.signs.trail import ForksSign, TrailSign
from rulespal_desktop.ui.koettel_alarm.style import style_sheet, text_size
from rulespal_desktop.ui.koettel_alarm.teaching.naming import FarmNamer
from rulespal_desktop.ui.koettel_alarm.teaching.pointer import MeadowPointer
from rulespal_desktop.ui.koettel_alarm.teaching.teacher import MeadowTeacher
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.launch import PlayRequest, RuleLink
from rulespal_desktop.ui.services.screen import PlayCommand, Screen

_GUIDE_SECTIONS: dict[type, str] = {
    HomeSign: "koettel-alarm",
    SetupSign: "match",
    ScoreSign: "match",
    TrailSign: "farm-trail",
    ForksSign: "farm-trail",
    ClearedSign: "farm-trail",
    RecordsSign: "records",
}


def open_screen(services: Services, request: PlayRequest | None) -> Screen:
    screen = KoettelScreen(services)
    if request is None:
        screen.show_home()
    else:
        screen.serve(request)
    return screen


class KoettelScreen(Screen):
    def __init__(self, services: Services) -> None:
        super().__init__()
        self.setObjectName("koettel-alarm")
        self._services, self._profiles = services, services.profiles
        self.sign: Sign | None = None
        self._interrupted = False
        self._text_size = 0
        self.session = MatchSession(services, self)
        self.match_view = MatchView(self.session, services)
        vbox(self.match_view, on=self, margins=0)
        self.teacher = MeadowTeacher(services, self.session, self.match_view)
        self.pointer = MeadowPointer(self.session, services.preferences, self.match_view.meadow)
        FarmNamer(services, self.session, self.match_view.farm)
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

    def guide_section(self) -> str:
        return _GUIDE_SECTIONS.get(type(self.sign), "sweeping")

    def shortcuts(self) -> list[tuple[str, str]]:
        own_keys = ", ".join(key_name(each.key) for each in self.session.record.choices.inputs)
        return [
            (self.tr("Space"), self.tr("Roll, take a dropping, put a mishap right; held: lower the fork")),
            (self.tr("Arrow keys"), self.tr("Move the fork; choose a dropping or a corner")),
            ("S", self.tr("Put the fork behind your next dropping")),
            ("W", self.tr("Push the way the fork points")),
            (self.tr("Q, E or the wheel"), self.tr("Turn the fork")),
            (own_keys, self.tr("Roll for seat 1, 2, 3 or 4; held: sweep straight ahead")),
            (self.tr("Enter"), self.tr("Go on from a result")),
            ("Esc", self.tr("Pause")),
        ]

    def play_commands(self) -> dict[PlayCommand, Callable[[], object]]:
        match = self.session.match
        commands: dict[PlayCommand, Callable[[], object]] = {
            PlayCommand.NEW_GAME: self.show_trail if match.on_trail else self.show_setup
        }
        if self.session.seated:
            commands[PlayCommand.RESTART] = self._ask_to_restart
            if match.playing:
                commands[PlayCommand.PAUSE] = self.session.pause
        return commands

    def printout(self) -> ScoreSheet:
        """The score sheet, filled in as far as this game has come."""
        match, state = self.session.match, self.session.match.state
        if not self.session.seated or match.on_trail or isinstance(match, Practice):
            return ScoreSheet()
        rounds = (*state.results, *[(None,) * len(state.seats)] * (ROUNDS - len(state.results)))
        rows = map(Row, self.session.names, state.setup.colours, zip(*rounds, strict=True))
        return ScoreSheet(ScorePad(tuple(rows)))

    def retranslate(self) -> None:
        """The match and the signs see to their own texts."""

    def serve(self, request: PlayRequest) -> None:
        """Straight to the meadow, with no lesson before the first key."""
        self.teacher.unasked = False
        if self.session.record.running and request.seats is None and request.seed is None:
            self.resume()
        else:
            self._play(
                partial(self.session.start_classic, tuple(map(Player, request.seats or ())), request.seed)
            )

    def show_home(self) -> None:
        practise = partial(self._play, self.session.practise)
        ways = Ways(self.show_setup, self.show_trail, practise, self._show_records, self.resume)
        self.teacher.unasked = True
        self._leave_meadow()
        self._hold_up(HomeSign(self.session.record, ways))

    def show_setup(self) -> None:
        def option(kind: Callable[..., Sign], *seat: Seat) -> None:
            self._hold_up(kind(self._profiles, self.show_setup, *seat))

        options = (partial(option, kind) for kind in (SeatsSign, KeysSign, MeadowSign, MoreSign))
        self._leave_meadow()
        self._hold_up(SetupSign(self._profiles, SetupSteps(self.show_home, self._start, *options)))

    def show_trail(self) -> None:
        self._leave_meadow()
        steps = self.show_home, self._show_forks, self._start_meadow
        self._hold_up(TrailSign(self._profiles, self.session.seconds_for_a_star, *steps))

    def resume(self) -> None:
        record = self.session.record
        if game := record.running or record.trail.running:
            self._take_up(game)

    def set_interrupted(self, interrupted: bool) -> None:
        self._interrupted = interrupted
        if interrupted:
            self.session.pause()

    def leave(self) -> None:
        self.session.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._restyle()
        self.teacher.arrange()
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
        self.teacher.dismiss()
        old, self.sign = self.sign, sign
        if sign:
            sign.setParent(self)
            self._style_sign()
            sign.setGeometry(self.rect())
            sign.show()
            sign.noise_wanted.connect(self.match_view.sound)
            sign.present(calm=self._services.preferences.value.reduced_motion)
            announce(sign, f"{sign.accessibleName()} {sign.accessibleDescription()}", Priority.HIGH)
            self._services.speech.say((sign.accessibleName(), sign.accessibleDescription()), Priority.HIGH)
        self.match_view.setEnabled(True)
        focus = sign.first_focus if sign else self.match_view.meadow
        self.setFocusProxy(focus)
        if not self._interrupted or self.isAncestorOf(self.window().focusWidget() or self):
            focus.setFocus()
        self.match_view.setEnabled(sign is None)
        if old:
            old.hide()
            old.deleteLater()
        self.commands_changed.emit()

    def _leave_meadow(self) -> None:
        if self.session.seated:
            self.session.clear()

    def _show_records(self) -> None:
        self._hold_up(RecordsSign(self._profiles, self.show_home))

    def _show_forks(self) -> None:
        self._hold_up(ForksSign(self._profiles, self.show_trail))

    def _start(self) -> None:
        start = partial(self._play, self.session.start)
        if self.session.record.running:
            self._hold_up(GiveUpSign(self.resume, start))
        else:
            start()

    def _start_meadow(self, meadow: int) -> None:
        """A meadow takes a minute, so another one simply takes the place of one that was begun."""
        progress = self.session.record.trail
        team = players.ids_of(players.trail_team(self._profiles.current, progress.team))
        if (game := progress.running) and (game.state.setup.meadow, game.people) == (meadow, team):
            self._play(partial(self.session.resume, game))
        else:
            self._play(partial(self.session.start_meadow, meadow))

    def _ask_to_restart(self) -> None:
        match, restart = self.session.match, partial(self._play, self.session.restart)
        if match.on_trail or isinstance(match, Practice) or match.game.over:
            restart()
        else:
            self.session.stop()
            self._hold_up(GiveUpSign(self._play if match.playing else self._show_result, restart))

    def _take_up(self, game: Game) -> None:
        self.session.resume(game)
        if self.session.match.playing:
            self._show_pause()
        else:
            self._show_result()

    def _play(self, prepare: Step | None = None) -> None:
        if prepare:
            prepare()
        self._hold_up(None)
        self.session.run()

    def _show_pause(self) -> None:
        match = self.session.match
        leave = self.show_trail if match.on_trail else self.show_home
        pace = self.session.record.choices.pace
        sign = PauseSign(pace, leave, self._ask_to_restart, self._play, to_map=match.on_trail)
        sign.pace.setHidden(match.on_trail or isinstance(match, Practice))
        sign.pace.chosen.connect(self.session.choose_pace)
        sign.lessons.clicked.connect(self._show_lessons)
        self._hold_up(sign)

    def _show_lessons(self) -> None:
        self._hold_up(None)
        self.teacher.repeat()

    def _show_result(self) -> None:
        session, match = self.session, self.session.match
        again = partial(self._play, session.restart)
        if isinstance(match, Practice):
            best = session.record_before.career(match.game.person_at(0)).bests.practice
            self._hold_up(PracticeSign(match.state.setup.colours[0], match.sunk, best, self.show_home, again))
        elif match.on_trail:
            following = match.state.setup.meadow + 1
            go_on = partial(self._start_meadow, following) if following <= MEADOWS else self._show_records
            self._hold_up(ClearedSign(session, self.show_trail, again, go_on))
        else:
            self._hold_up(ScoreSign(session, self.show_home, partial(self._play, session.go_on)))
