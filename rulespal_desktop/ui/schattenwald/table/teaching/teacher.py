"""Opens the lessons of a chapter's rules, and pauses the game for them."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.campaign.novelties import LastingRule
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.models.interaction import Mode
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.table.table_view import TableView
from rulespal_desktop.ui.schattenwald.table.teaching.lessons import BASICS, GIVING, lessons_for, topics_of
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.teaching.hand import IdleWatch
from rulespal_desktop.ui.teaching.lesson import PlayedLesson
from rulespal_desktop.ui.teaching.player import LessonPlayer, LessonScenery, untaught

# Long enough to see what came of a move.
_LULL_MS = 2000


class TableTeacher(QObject):
    finished = Signal()

    def __init__(self, services: Services, table: TableView, models: TableModels) -> None:
        super().__init__(table)
        self._services, self._table, self._session = services, table, models.session
        self.player: LessonPlayer | None = None
        self.teaching = False
        self._interaction = models.interaction
        self._later: list[str] = []
        """Topics that wait until they matter, and then for a lull."""
        self.lull = IdleWatch(_LULL_MS, self)
        self.lull.changed.connect(self._teach_what_has_come_up)
        for signal in (self._session.moved, models.interaction.mode_changed, services.devices.acted):
            signal.connect(self._wait_for_a_lull)
        models.buttons.lessons_wanted.connect(self._repeat)
        table.arranged.connect(self._follow)

    def teach_what_is_new(self, known: Collection[str]) -> None:
        """`known` are the rules of the chapters won. A game under way opens with no lesson."""
        session = self._session
        known = {*known, GIVING} if "amulets" in known else known
        topics = [topic for topic in topics_of(session.view) if topic not in known]
        self._later = [*BASICS] if self._interaction.guide.active else []
        if LastingRule.DROPS in topics:
            topics.remove(LastingRule.DROPS)
            self._later.append(LastingRule.DROPS)
        if session.humans and not (session.watching or session.view.outcome or session.view.discard):
            self._teach(untaught(self._services, lessons_for(topics, session)))

    def _come_up(self) -> list[str]:
        spent, guide = self._session.view.drops_spent, self._interaction.guide
        return [topic for topic in self._later if (guide.completed if topic in BASICS else spent)]

    def _wait_for_a_lull(self) -> None:
        if self._come_up():
            self.lull.stir()

    def _teach_what_has_come_up(self) -> None:
        busy = (
            self._interaction.mode is not Mode.IDLE or self._session.choosing or not self._table.isVisible()
        )
        if not self.lull.idle or busy:
            return
        if QGuiApplication.mouseButtons():
            self.lull.stir()
            return
        topics = self._come_up()
        self._later = [topic for topic in self._later if topic not in topics]
        self._teach(untaught(self._services, lessons_for(topics, self._session)))

    def _repeat(self) -> None:
        """The chapter's own rules first, since those are the ones to forget."""
        view = self._session.view
        topics = dict.fromkeys((*view.rules, *topics_of(view), *BASICS))
        self._teach(lessons_for(topics, self._session))

    def _teach(self, lessons: Sequence[PlayedLesson]) -> None:
        if not lessons or self.teaching:
            return
        table = self._table
        spotlights: dict[str, Sequence[QWidget]] = {
            "drops": [table.page.drops, table.page.x_field],
            "hourglass": [table.page.hourglass],
            "path": [table.page.path],
            "amulets": [seat.amulets for seat in table.seats],
            "owls": [seat.owls for seat in table.seats],
        }
        self.teaching = True
        self._session.set_paused(True)
        self.player = LessonPlayer(self._services, lessons, LessonScenery(paint.DUSK, spotlights), table)
        self.player.finished.connect(self._finish)
        self.player.open(table.places.box_area.toRect())

    def _follow(self) -> None:
        if self.player and self._session.paused:
            self.player.place(self._table.places.box_area.toRect())
        elif self.player:
            self.player.skip()

    def _finish(self) -> None:
        self.player, self.teaching = None, False
        if self._session.paused:
            self._session.go_on()
        self.finished.emit()
