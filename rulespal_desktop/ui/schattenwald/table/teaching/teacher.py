"""Opens the lessons of a chapter's rules, and pauses the game for them."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.table.table_view import TableView
from rulespal_desktop.ui.schattenwald.table.teaching.lessons import GIVING, lessons_for, topics_of
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.teaching.lesson import PlayedLesson
from rulespal_desktop.ui.teaching.player import LessonPlayer, LessonScenery, untaught


class TableTeacher(QObject):
    finished = Signal()

    def __init__(self, services: Services, table: TableView, models: TableModels) -> None:
        super().__init__(table)
        self._services, self._table, self._session = services, table, models.session
        self.player: LessonPlayer | None = None
        self.teaching = False
        models.buttons.lessons_wanted.connect(self._repeat)
        table.arranged.connect(self._follow)

    def teach_what_is_new(self, known: Collection[str]) -> None:
        """`known` are the rules of the chapters won. A game under way is not interrupted."""
        session = self._session
        known = {*known, GIVING} if "amulets" in known else known
        topics = [topic for topic in topics_of(session.view) if topic not in known]
        if session.humans and not (session.watching or session.view.outcome or session.view.discard):
            self._teach(untaught(self._services, lessons_for(topics, session)))

    def _repeat(self) -> None:
        """The chapter's own rules first, since those are the ones to forget."""
        view = self._session.view
        topics = dict.fromkeys((*view.rules, *topics_of(view), GIVING))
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
