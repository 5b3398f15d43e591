"""Puts the table's parts together and keeps them up to date."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.schattenwald.binding import paint_book, paint_table
from rulespal_desktop.ui.schattenwald.models.companion_runner import CompanionRunner
from rulespal_desktop.ui.schattenwald.models.replay import Replay
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.table.guide import Guide
from rulespal_desktop.ui.schattenwald.table.input.drag import Drag
from rulespal_desktop.ui.schattenwald.table.layout import plan_for
from rulespal_desktop.ui.schattenwald.table.page import ChapterPage
from rulespal_desktop.ui.schattenwald.table.prompter import Cast, Prompter
from rulespal_desktop.ui.schattenwald.table.referee import Referee
from rulespal_desktop.ui.schattenwald.table.review import Review
from rulespal_desktop.ui.schattenwald.table.views.box_area import BoxArea
from rulespal_desktop.ui.schattenwald.table.views.card import TurnedCard
from rulespal_desktop.ui.schattenwald.table.views.controls import CommandBar, PromptLine
from rulespal_desktop.ui.schattenwald.table.views.left_page import LeftPage
from rulespal_desktop.ui.schattenwald.table.views.notes import NoteTray
from rulespal_desktop.ui.schattenwald.table.views.plaque import AmuletShow, Plaque
from rulespal_desktop.ui.schattenwald.table.views.right_page import RightPage
from rulespal_desktop.ui.schattenwald.table.views.seat import SeatPanel
from rulespal_desktop.ui.schattenwald.table.views.tools import TableTools
from rulespal_desktop.ui.schattenwald.theme import Metrics


class Board(QWidget):
    refreshed = Signal()

    def __init__(
        self, sitting: Session, page: ChapterPage, parent: QWidget, *, guided: bool, watched: Game | None
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.sitting = sitting
        referee, company = Referee(sitting), CompanionRunner(sitting)
        guide = Guide(sitting, company, active=guided)
        hand = Drag(sitting, referee, self)
        self.stage = BoxArea(sitting, referee, self)
        self.plaque = Plaque(self)
        self.amulet_show = AmuletShow(sitting, self)
        self.prompt = PromptLine(sitting, self)
        self.commands = CommandBar(sitting, self)
        self.left = LeftPage(sitting, referee, company, page, self)
        self.card = TurnedCard(sitting, hand, self)
        self.tray = NoteTray(sitting, referee, self)
        self.right = RightPage(sitting, referee, hand, self)
        self.seats = [SeatPanel(sitting, referee, hand, seat, self) for seat in range(len(sitting.names))]
        self.tools = CommandBar(sitting, self)
        screening = Replay(sitting, watched) if watched else None
        self.cast = Cast(sitting, referee, hand, company, guide, self.stage, self.tray, screening)
        self.prompter = Prompter(self.cast)
        self._tools = TableTools(self.cast, self)
        self._backdrop: QPixmap | None = None
        self.plan = plan_for(self.size(), len(self.seats), 0, 1)

        sitting.changed.connect(self._refresh)
        for part in (referee, hand, company, guide, self.tray, screening):
            if part:
                part.changed.connect(self._refresh_controls)
        company.changed.connect(self.left.refresh)
        self.stage.changed.connect(self._refresh)
        self.stage.tilted.connect(guide.notice_tilt)
        self.stage.held.connect(company.hold_box)
        self.prompter.reviewing.connect(self._review)
        sitting.moved.connect(self._refresh_controls)
        sitting.services.preferences.changed.connect(self._lay_out)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._backdrop is None or self._backdrop.devicePixelRatio() != ratio:
            self._backdrop = art.blank(self.size(), ratio)
            look = self._look()
            with QPainter(self._backdrop) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_table(painter, QRectF(self.rect()).adjusted(0, 0, 1, 1), look)
                paint_book(painter, self.plan.book, look)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.cast.hand.cancel()

    def _lay_out(self) -> None:
        scale = self.sitting.settings.text_scale
        self.plan = plan = plan_for(self.size(), len(self.seats), len(self.tools.pieces), scale)
        places: list[tuple[QWidget, QRectF]] = [
            (self.stage, plan.stage),
            (self.plaque, plan.plaque),
            (self.amulet_show, plan.plaque),
            (self.left, plan.left_page),
            (self.tray, plan.left_page),
            (self.card, plan.card),
            (self.right, plan.right_page),
            (self.prompt, plan.prompt),
            (self.commands, plan.commands),
            (self.tools, plan.tools),
            *zip(self.seats, plan.seats, strict=True),
        ]
        for widget, rect in places:
            widget.setGeometry(rect.toRect())
        self.prompt.unit = plan.unit
        self._backdrop = None
        self.update()
        self.refreshed.emit()

    def _refresh(self) -> None:
        self.stage.refresh()
        self.card.refresh()
        self.left.refresh()
        self.tray.refresh()
        self.right.refresh()
        for seat in self.seats:
            seat.refresh()
        self.plaque.show_outcome(self.sitting.view.outcome)
        self.amulet_show.refresh()
        self.stage.setVisible(self.plaque.isHidden() and self.amulet_show.isHidden())
        self._refresh_controls()

    def _refresh_controls(self) -> None:
        self.prompt.show_prompt(self.prompter.prompt())
        self.commands.show_commands(self.prompter.commands())
        self.tools.show_commands(self._tools.commands())
        self.cast.hand.light()
        self.refreshed.emit()

    def _look(self) -> Metrics:
        settings = self.sitting.settings
        return Metrics(self.plan.unit, settings.text_scale, settings.high_contrast, settings.reduced_motion)

    def _review(self) -> None:
        Review(self.sitting, self._look(), self).open()
