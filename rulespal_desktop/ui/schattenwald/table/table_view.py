"""Lays out the table’s views, and hands each its model."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.painting import faded
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.forest_box.baker import Baker
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.scenery import paint_backdrop
from rulespal_desktop.ui.schattenwald.table.animation.flights import rect_of
from rulespal_desktop.ui.schattenwald.table.input.drag import Drag
from rulespal_desktop.ui.schattenwald.table.layout import card_before, layout_for
from rulespal_desktop.ui.schattenwald.table.page import ChapterPage
from rulespal_desktop.ui.schattenwald.table.views.box_area import BoxArea
from rulespal_desktop.ui.schattenwald.table.views.card import TurnedCard
from rulespal_desktop.ui.schattenwald.table.views.controls import CommandBar, PromptLine
from rulespal_desktop.ui.schattenwald.table.views.goal_page import GoalPage
from rulespal_desktop.ui.schattenwald.table.views.journal import Journal
from rulespal_desktop.ui.schattenwald.table.views.notes import NoteTray
from rulespal_desktop.ui.schattenwald.table.views.panels import AmuletPanel, OutcomePanel
from rulespal_desktop.ui.schattenwald.table.views.seat import SeatPanel
from rulespal_desktop.ui.schattenwald.table.views.takers import Takers
from rulespal_desktop.ui.schattenwald.theme import Metrics
from rulespal_desktop.ui.services.preferences import Preferences


class TableView(QWidget):
    arranged = Signal()
    """Pieces may have come, gone or moved."""
    laid_out = Signal()
    """The table has a new size or new settings."""

    def __init__(
        self, models: TableModels, page: ChapterPage, preferences: Preferences, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._models, self._preferences, self._setting = models, preferences, page.setting
        session, interaction = models.session, models.interaction
        self.drag = drag = Drag(interaction, self)
        self.baker = baker = Baker(self)
        self.box_area = BoxArea(models, drag, baker, preferences, self)
        self.outcome_panel = OutcomePanel(models.outcome, page, self)
        self.amulet_panel = AmuletPanel(models.amulets_to_learn, preferences, self)
        self.takers = Takers(models.takers, drag, self)
        self.commands = CommandBar(models.buttons, preferences, self)
        self.prompt = PromptLine(models.prompt, preferences, self)
        self.page = GoalPage(models, page, drag, baker, preferences, self)
        self.seats = [
            SeatPanel(models.seats, n, drag, baker, preferences, self) for n in range(len(models.seats.rows))
        ]
        self.journal = Journal(models.log, page, preferences, self)
        self.card = TurnedCard(models, drag, preferences, self)
        self.tray = NoteTray(models.note_choices, preferences, self)
        self.tools = CommandBar(models.tools, preferences, self)
        self._backdrop: QPixmap | None = None
        self._gloom = 0.0
        self.places = layout_for(self.size(), len(self.seats), 1)

        for signal in (session.moved, session.looked, session.laid, interaction.mode_changed):
            signal.connect(self._arrange)
        for model in (models.buttons, models.takers):
            model.rowsInserted.connect(self._share_the_foot)
            model.rowsRemoved.connect(self._share_the_foot)
        session.moved.connect(self._prepare_the_endings)
        models.prompt.value_changed.connect(self.arranged)
        session.pause_changed.connect(self._arrange)
        models.tools.journal_wanted.connect(self.journal.toggle)
        self.box_area.tilted.connect(models.guide.notice_tilt)
        self.page.hourglass.gloom_changed.connect(self._darken)
        self.arranged.connect(self._time_the_peek)
        baker.baked.connect(self._time_the_peek)
        preferences.changed.connect(self._lay_out)
        self._arrange()

    def metrics(self) -> Metrics:
        settings = self._preferences.value
        return Metrics(self.places.unit, settings.text_scale, settings.high_contrast, settings.reduced_motion)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._backdrop is None or self._backdrop.devicePixelRatio() != ratio:
            self._backdrop = art.blank(self.size(), ratio)
            self._backdrop.fill(Qt.GlobalColor.black)
            if not self._preferences.value.high_contrast:
                with QPainter(self._backdrop) as painter:
                    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                    paint_backdrop(painter, QRectF(self.rect()).adjusted(0, 0, 1, 1), self._setting)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            if self._gloom:
                painter.fillRect(event.rect(), faded(paint.NIGHT.darker(250), 0.85 * self._gloom))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._models.interaction.put_back()

    def _time_the_peek(self) -> None:
        session = self._models.session
        session.set_box_ready(
            not (session.view.peek and self.box_area.isVisible()) or self.box_area.in_hand.ready
        )

    def _darken(self, gloom: float) -> None:
        self._gloom = gloom
        self.box_area.darken(gloom)
        self.update()

    def _lay_out(self) -> None:
        self.places = places = layout_for(self.size(), len(self.seats), self._preferences.value.text_scale)
        self.prompt.unit = places.unit
        self.tools.gap = self.commands.gap = self.takers.gap = places.gap
        placed: list[tuple[QWidget, QRectF]] = [
            (self.box_area, places.box_area),
            (self.outcome_panel, places.panel),
            (self.amulet_panel, places.panel),
            (self.page, places.page),
            (self.journal, places.side),
            (self.tray, places.side),
            (self.tools, places.tools),
            *zip(self.seats, places.seats, strict=True),
        ]
        for widget, rect in placed:
            widget.setGeometry(rect.toRect())
        self._backdrop = None
        self.update()
        self._arrange()
        self.baker.run("endings", self.outcome_panel.prepare())
        self.laid_out.emit()

    def _prepare_the_endings(self) -> None:
        """Again after every move, since Qt's cache drops what has long gone unused."""
        if not self.baker.is_running("endings"):
            self.baker.run("endings", self.outcome_panel.prepare())

    def _arrange(self) -> None:
        if self._models.behind:
            return
        self.box_area.setVisible(self.outcome_panel.isHidden() and self.amulet_panel.isHidden())
        self._share_the_foot()
        self.card.setGeometry(self._place_of_the_card().toRect())
        aside = self.card.turned is not None and self.card.geometry().intersects(self.page.geometry())
        self.page.make_way_for_a_card(aside)
        self.drag.light()
        self.arranged.emit()

    def _share_the_foot(self) -> None:
        foot = self.places.foot(len(self.takers.pieces), len(self.commands.pieces))
        widgets: tuple[QWidget, ...] = self.takers, self.commands, self.prompt
        for widget, rect in zip(widgets, foot, strict=True):
            widget.setGeometry(rect.toRect())

    def _place_of_the_card(self) -> QRectF:
        turned = self.card.turned
        if turned and self.card.tiles.pieces and (box := self.box_area.room_of(turned.drawn.seat)):
            return card_before(box.translated(self.places.box_area.topLeft()))
        return self.page.card_room().translated(rect_of(self.page, self).topLeft())
