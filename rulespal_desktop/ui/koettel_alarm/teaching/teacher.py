"""Stops the match for a lesson when a person first has to roll, to sweep or to put a mishap right."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QRect, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QGuiApplication

from rulespal_desktop.koettel_alarm.pieces import Figure
from rulespal_desktop.koettel_alarm.rules.state import Mode
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.koettel_alarm.match_view import MatchView
from rulespal_desktop.ui.koettel_alarm.models.controls import InputMode
from rulespal_desktop.ui.koettel_alarm.models.session import MatchSession
from rulespal_desktop.ui.koettel_alarm.teaching import lessons
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.teaching.lesson import PlayedLesson
from rulespal_desktop.ui.teaching.player import LessonPlayer, LessonScenery, untaught

_GRASS = QColor("#8cc765")
# Long enough to see what has fallen, or to end a stroke.
_GRACE_MS = 900


class MeadowTeacher(QObject):
    def __init__(self, services: Services, session: MatchSession, view: MatchView) -> None:
        super().__init__(view)
        self._services, self._session, self._view = services, session, view
        self.unasked = True
        """Whether lessons open by themselves."""
        self.player: LessonPlayer | None = None
        self.grace = QTimer(self, singleShot=True, interval=_GRACE_MS)
        self.grace.timeout.connect(self._teach_after_the_grace)
        # Queued, so that no frame is stopped half-way.
        session.changed.connect(self._teach_what_is_new, Qt.ConnectionType.QueuedConnection)

    def repeat(self) -> None:
        topics = lessons.topics_of(self._session.match.state.setup.mode)
        self._teach([self._lesson(topic) for topic in topics])

    def dismiss(self) -> None:
        """A sign takes its place, so it will come again."""
        if self.player:
            self.player.close()
            self.player = None

    def arrange(self) -> None:
        if self.player:
            self.player.place(self._board())

    def _teach_what_is_new(self) -> None:
        if self._session.controls.mode is not InputMode.REPAIRING:
            self._teach_after_the_grace()
        elif self._due() and not self.grace.isActive():
            self.grace.start()

    def _teach_after_the_grace(self) -> None:
        due = self._due()
        if due and QGuiApplication.mouseButtons():
            self.grace.start()
        elif due:
            self._teach(due)
            if self.player:
                # Hands are busy when a lesson cuts in.
                self.player.guard.hold()

    def _due(self) -> list[PlayedLesson]:
        topic = self._topic() if self.unasked and self._session.live else None
        if not topic or f"koettel-alarm/{topic}" in self._services.profiles.current.taught:
            return []
        return untaught(self._services, [self._lesson(topic)])

    def _topic(self) -> str | None:
        state = self._session.match.state
        match self._session.controls.mode:
            case InputMode.ROLLING | InputMode.PICKING:
                return lessons.ROLLING if state.setup.mode is Mode.CLASSIC else lessons.ROLLING_IN_TURNS
            case InputMode.SWEEPING:
                return lessons.SWEEPING
            case InputMode.REPAIRING if state.knocked:
                return lessons.KNOCKED
            case InputMode.REPAIRING if state.off_edge and state.sweeper is not None:
                return (
                    lessons.OWN_OVER if state.is_own(state.off_edge[0], state.sweeper) else lessons.OTHER_OVER
                )
        return None

    def _lesson(self, topic: str) -> PlayedLesson:
        match, state = self._session.match, self._session.match.state
        seats = (state.sweeper, state.roller, *range(len(state.seats)))
        seat = next((seat for seat in seats if seat is not None and match.is_human(seat)), 0)
        portrait, animal = self._session.occupants[seat].picture, next(iter(state.knocked), Figure.CAT)
        return lessons.lesson_for(topic, state.setup.colours[seat], portrait, animal)

    def _teach(self, due: Sequence[PlayedLesson]) -> None:
        if due and not self.player:
            self._session.stop()
            self.player = LessonPlayer(self._services, due, LessonScenery(_GRASS), self._view)
            self.player.finished.connect(self._finish)
            self.player.open(self._board())

    def _board(self) -> QRect:
        return art.fitted(QSizeF(5, 4), QRectF(self._view.rect()).adjusted(0, 16, 0, -16)).toRect()

    def _finish(self) -> None:
        self.player = None
        self._view.meadow.setFocus()
        self._session.run()
