"""The pages of a job, one at a time, as they will come out of the printer."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPalette,
    QPixmap,
    QResizeEvent,
    QShortcut,
    QWheelEvent,
)
from PySide6.QtWidgets import QCheckBox, QPushButton, QScrollArea, QWidget

from rulespal_desktop.i18n import Phrase
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.layouts import STRETCH, hbox, vbox
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.kit.widgets import WHEEL_NOTCH, announce, plain_label
from rulespal_desktop.ui.printing.original_page import OriginalPage
from rulespal_desktop.ui.printing.print_job import PrintJob
from rulespal_desktop.ui.printing.runner import PrintRunner
from rulespal_desktop.ui.services.printout import Page

_BORDER = 12


class Pager(QWidget):
    failed = Signal(str)

    def __init__(self, tasks: Tasks) -> None:
        super().__init__()
        runner = PrintRunner(tasks, self)
        runner.failed.connect(self._tell_failure)
        self.index = 0
        self._job: PrintJob | None = None
        self._scrolled = 0
        self._view = _PageView(runner)
        self._view.setAccessibleName(self.tr("Preview"))
        self._place = plain_label()
        self._back = self._turning_button(
            self.tr("Previous"), -1, QKeySequence.StandardKey.MoveToPreviousPage
        )
        self._on = self._turning_button(self.tr("Next"), 1, QKeySequence.StandardKey.MoveToNextPage)
        self._zoom = QCheckBox(self.tr("&Zoom in"))
        self._zoom.toggled.connect(self._view.set_zoomed)
        controls = hbox(self._back, self._on, self._place, STRETCH, self._zoom)
        vbox((self._view, 1), controls, on=self, margins=0)

    def show_job(self, job: PrintJob | None) -> None:
        """Stays on the same page, as far as the new job has it."""
        self._job = job
        self.turn(0)

    def turn(self, pages: int) -> None:
        count = len(self._job.pages) if self._job else 1
        self.index = max(0, min(self.index + pages, count - 1))
        self._view.show_page(self._job, self.index)
        self._back.setEnabled(self.index > 0)
        self._on.setEnabled(self.index < count - 1)
        self._place.setText(self.tr("Page {number} of {count}").format(number=self.index + 1, count=count))
        self._view.setAccessibleDescription(self._place.text())
        if pages:
            announce(self, self._place.text())

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self._zoom.isChecked():
            self._scrolled -= event.angleDelta().y()
            if notches := int(self._scrolled / WHEEL_NOTCH):
                self._scrolled = 0
                self.turn(notches)

    def _tell_failure(self, cause: Phrase) -> None:
        self.failed.emit(say(cause))

    def _turning_button(self, caption: str, pages: int, key: QKeySequence.StandardKey) -> QPushButton:
        button = QPushButton(caption)
        button.setAutoDefault(False)
        button.clicked.connect(lambda: self.turn(pages))
        QShortcut(key, self).activated.connect(button.click)
        return button


class _PageView(QScrollArea):
    """Shows the whole page, or its full width when zoomed."""

    def __init__(self, runner: PrintRunner) -> None:
        super().__init__()
        self._paper = _Paper(runner)
        self._zoomed = False
        self.setWidget(self._paper)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setBackgroundRole(QPalette.ColorRole.AlternateBase)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.set_zoomed(False)

    def show_page(self, job: PrintJob | None, index: int) -> None:
        self._paper.show_page(job, index)
        self.verticalScrollBar().setValue(0)
        self._fit()

    def set_zoomed(self, zoomed: bool) -> None:
        self._zoomed = zoomed
        # A bar that came and went with the page's size would change that size again.
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(policy.ScrollBarAlwaysOn if zoomed else policy.ScrollBarAlwaysOff)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        if job := self._paper.job:
            border = QSize(2 * _BORDER, 2 * _BORDER)
            room = (self.viewport().size() - border).expandedTo(border)
            if self._zoomed:
                room.setHeight(4 * room.width())
            page = job.paper.size().scaled(room.toSizeF(), Qt.AspectRatioMode.KeepAspectRatio)
            self._paper.resize(page.toSize() + border)


class _Paper(QWidget):
    def __init__(self, runner: PrintRunner) -> None:
        super().__init__()
        self._runner = runner
        self.job: PrintJob | None = None
        self._index = 0
        self._picture = QPixmap()

    def show_page(self, job: PrintJob | None, index: int) -> None:
        self.job, self._index, self._picture = job, index, QPixmap()
        self._runner.cancel()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.job is None:
            return
        sheet = self.rect().adjusted(_BORDER, _BORDER, -_BORDER, -_BORDER)
        if self._picture.size() != sheet.size() * self.devicePixelRatioF():
            self._picture = art.blank(sheet.size(), self.devicePixelRatioF())
            self._picture.fill(Qt.GlobalColor.white)
            page, scale = self.job.pages[self._index], sheet.width() / self.job.paper.width()
            if isinstance(page, OriginalPage):
                self._runner.start(partial(self._draw_later, self.job, page, scale))
            else:
                self._draw(self.job, page, scale)
        with QPainter(self) as painter:
            painter.fillRect(
                QRect(sheet.topLeft() - QPoint(1, 1), sheet.size() + QSize(3, 4)), self.palette().mid()
            )
            painter.drawPixmap(sheet.topLeft(), self._picture)

    def _draw(self, job: PrintJob, page: Page, scale: float) -> None:
        with QPainter(self._picture) as painter:
            job.paint(painter, page, scale)

    async def _draw_later(self, job: PrintJob, page: Page, scale: float) -> None:
        self._draw(job, await self._runner.ready(page, scale * self.devicePixelRatioF()), scale)
        self.update()
