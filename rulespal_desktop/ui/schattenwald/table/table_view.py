"""Lays out the table’s views, and hands each its model."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.schattenwald.binding import paint_book, paint_table
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.table.input.drag import Drag
from rulespal_desktop.ui.schattenwald.table.layout import layout_for
from rulespal_desktop.ui.schattenwald.table.page import ChapterPage
from rulespal_desktop.ui.schattenwald.table.views.box_area import BoxArea
from rulespal_desktop.ui.schattenwald.table.views.card import TurnedCard
from rulespal_desktop.ui.schattenwald.table.views.controls import CommandBar, PromptLine
from rulespal_desktop.ui.schattenwald.table.views.left_page import LeftPage
from rulespal_desktop.ui.schattenwald.table.views.notes import NoteTray
from rulespal_desktop.ui.schattenwald.table.views.panels import AmuletPanel, OutcomePanel
from rulespal_desktop.ui.schattenwald.table.views.right_page import RightPage
from rulespal_desktop.ui.schattenwald.table.views.seat import SeatPanel
from rulespal_desktop.ui.schattenwald.theme import Metrics
from rulespal_desktop.ui.services.preferences import Preferences


class TableView(QWidget):
    arranged = Signal()
    """Pieces may have come, gone or moved."""

    def __init__(
        self, models: TableModels, page: ChapterPage, preferences: Preferences, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._models, self._preferences = models, preferences
        self.drag = drag = Drag(models.interaction, self)
        self.box_area = BoxArea(models.boxes, preferences, self)
        self.outcome_panel = OutcomePanel(models.outcome, self)
        self.amulet_panel = AmuletPanel(models.amulets_to_learn, self)
        self.prompt = PromptLine(models.prompt, preferences, self)
        self.commands = CommandBar(models.buttons, preferences, self)
        self.left = LeftPage(models, page, preferences, self)
        self.card = TurnedCard(models, drag, preferences, self)
        self.tray = NoteTray(models.note_choices, preferences, self)
        self.right = RightPage(models, drag, preferences, self)
        self.seats = [
            SeatPanel(models.seats, n, drag, preferences, self) for n in range(len(models.seats.rows))
        ]
        self.tools = CommandBar(models.tools, preferences, self)
        self._backdrop: QPixmap | None = None
        self.places = layout_for(self.size(), len(self.seats), 0, 1)

        session, interaction = models.session, models.interaction
        for signal in (session.moved, session.looked, interaction.mode_changed, models.prompt.value_changed):
            signal.connect(self._arrange)
        models.buttons.rowsInserted.connect(self._arrange)
        self.box_area.tilted.connect(models.guide.notice_tilt)
        preferences.changed.connect(self._lay_out)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._backdrop is None or self._backdrop.devicePixelRatio() != ratio:
            self._backdrop = art.blank(self.size(), ratio)
            look = self.metrics()
            with QPainter(self._backdrop) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_table(painter, QRectF(self.rect()).adjusted(0, 0, 1, 1), look)
                paint_book(painter, self.places.book, look)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._models.interaction.put_back()

    def _lay_out(self) -> None:
        scale = self._preferences.value.text_scale
        self.places = places = layout_for(self.size(), len(self.seats), len(self.tools.pieces), scale)
        placed: list[tuple[QWidget, QRectF]] = [
            (self.box_area, places.box_area),
            (self.outcome_panel, places.panel),
            (self.amulet_panel, places.panel),
            (self.left, places.left_page),
            (self.tray, places.left_page),
            (self.card, places.card),
            (self.right, places.right_page),
            (self.prompt, places.prompt),
            (self.commands, places.commands),
            (self.tools, places.tools),
            *zip(self.seats, places.seats, strict=True),
        ]
        for widget, rect in placed:
            widget.setGeometry(rect.toRect())
        self.prompt.unit = places.unit
        self._backdrop = None
        self.update()
        self.arranged.emit()

    def _arrange(self) -> None:
        self.box_area.setVisible(self.outcome_panel.isHidden() and self.amulet_panel.isHidden())
        self.drag.light()
        self.arranged.emit()

    def metrics(self) -> Metrics:
        settings = self._preferences.value
        return Metrics(self.places.unit, settings.text_scale, settings.high_contrast, settings.reduced_motion)
