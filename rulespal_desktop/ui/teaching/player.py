"""Lays lessons over a game, one step after another, and notes in the profile what has been taught."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.announcer import Priority
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.result_guard import ResultGuard
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.kit.widgets import CLICKING_KEYS, Retranslating, announce, plain_label
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.devices import Device
from rulespal_desktop.ui.teaching.hand import GOLD, INK
from rulespal_desktop.ui.teaching.lesson import LessonStep, PlayedLesson
from rulespal_desktop.ui.teaching.stage import LessonPhase, LessonStage

_PAPER, _BUTTON, _SHADE = QColor("#fff6dc"), QColor("#4b3f94"), QColor(12, 8, 28, 205)


class LessonScenery(NamedTuple):
    ground: QColor
    spotlights: Mapping[str, Sequence[QWidget]] = {}


def untaught(services: Services, lessons: Iterable[PlayedLesson]) -> list[PlayedLesson]:
    """Those that are to open by themselves."""
    taught = services.profiles.current.taught
    return [each for each in lessons if each.id not in taught] if services.preferences.value.lessons else []


class LessonButton(QAbstractButton):
    def __init__(self, name: str, picture: str, fill: QColor, parent: QWidget) -> None:
        super().__init__(parent)
        self._picture, self._fill = f"schattenwald/tools/{picture}", fill
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, margin = QRectF(self.rect()).adjusted(2, 2, -2, -2), self.height() * 0.14
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            fill = self._fill.darker(120) if self.isDown() else self._fill
            art.rounded(painter, rect, margin * 1.7, fill, INK, 4 if self.hasFocus() else 1.5)
            art.draw(painter, self._picture, rect.adjusted(margin, margin, -margin, -margin))


class LessonPlayer(Retranslating, QWidget):
    """It covers its parent, whose owner stops the clocks, and deletes itself when it closes."""

    finished = Signal()
    """Played through or skipped."""

    def __init__(
        self, services: Services, lessons: Sequence[PlayedLesson], scenery: LessonScenery, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setObjectName("lesson")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._services, self._scenery = services, scenery
        self._steps = [(lesson, step) for lesson in lessons for step in lesson.steps]
        self._number = 0
        self._board = QRect()
        self.stage = LessonStage(self)
        self.caption = plain_label(parent=self, wrap=True)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        palette = self.caption.palette()
        palette.setColor(QPalette.ColorRole.WindowText, INK)
        self.caption.setPalette(palette)
        self._again = LessonButton("lesson-again", "undo", _BUTTON, self)
        self._skip = LessonButton("lesson-skip", "skip", _BUTTON, self)
        self._next = LessonButton("lesson-next", "yes", GOLD, self)
        self._again.clicked.connect(self._play)
        self._skip.clicked.connect(self.skip)
        self._next.clicked.connect(self._go_on)
        self.stage.tapped_when_done.connect(self._go_on)
        self.stage.phase_changed.connect(self._follow_the_phase)
        self.guard = ResultGuard(self)
        self.retranslate()

    @property
    def lesson(self) -> PlayedLesson:
        return self._steps[self._number][0]

    @property
    def step(self) -> LessonStep:
        return self._steps[self._number][1]

    def open(self, board: QRect) -> None:
        self.place(board)
        self._play()
        self.show()

    def place(self, board: QRect) -> None:
        self._board = board
        if parent := self.parentWidget():
            self.setGeometry(parent.rect())
        self.raise_()
        scale = self._services.preferences.value.text_scale
        side, gap = max(48, board.height() // 9), board.height() // 40
        inner = board.adjusted(gap, gap, -gap, -gap)
        foot = inner.bottom() - side + 1
        self._again.setGeometry(inner.x(), foot, side, side)
        self._skip.setGeometry(inner.right() - side + 1, foot, side, side)
        self._next.setGeometry(inner.center().x() - side * 3 // 2, foot, side * 3, side)
        self.caption.setFont(display_font(max(15, board.height() / 27) * scale))
        lines = self.caption.heightForWidth(inner.width())
        high = max(lines, 2 * self.caption.fontMetrics().lineSpacing()) + gap
        self.caption.setGeometry(inner.x(), foot - high, inner.width(), high)
        self.stage.setGeometry(inner.adjusted(0, 0, 0, -side - high))
        self.update()

    def skip(self) -> None:
        self._note(lesson for lesson, _ in self._steps)
        self._finish()

    def retranslate(self) -> None:
        self.setAccessibleName(self.tr("Lesson"))
        self.caption.setText(say(self.step.words))
        self.setAccessibleDescription(self.caption.text())
        names = self.tr("Show it again"), self.tr("Skip the lessons"), self.tr("Go on")
        for button, name in zip((self._again, self._skip, self._next), names, strict=True):
            button.setText(name)
            button.setToolTip(plain_tooltip(name))
        self.place(self._board)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key reaches the game behind."""
        if event.isAutoRepeat():
            return
        if event.key() == Qt.Key.Key_Escape:
            self.skip()
        elif (
            event.key() in CLICKING_KEYS
            and isinstance(button := self.focusWidget(), LessonButton)
            and not self.hasFocus()
        ):
            button.click()
        elif event.key() in CLICKING_KEYS and self.stage.phase is LessonPhase.DONE:
            self._go_on()
        elif event.key() in CLICKING_KEYS:
            self.stage.perform()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Nor does a press."""

    def focusNextPrevChild(self, forward: bool) -> bool:
        stops: list[QWidget] = [self, self._again, self._skip]
        here = next((number for number, stop in enumerate(stops) if stop.hasFocus()), 0)
        stops[(here + (1 if forward else -1)) % len(stops)].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        shade, lit = QPainterPath(), QPainterPath()
        shade.addRect(QRectF(self.rect()))
        for piece in self._scenery.spotlights.get(self.step.spotlight, ()):
            if piece.isVisible() and piece.width():
                corner = self.mapFromGlobal(piece.mapToGlobal(QPoint()))
                lit.addRoundedRect(QRectF(corner, piece.size()).adjusted(-3, -3, 3, 3), 10, 10)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(shade.subtracted(lit := lit.simplified()), _SHADE)
            painter.strokePath(lit, QPen(GOLD, 4))
            radius = self._board.height() / 24
            art.rounded(painter, QRectF(self._board), radius, _PAPER, GOLD, 4)
            art.rounded(painter, QRectF(self.stage.geometry()), radius * 0.7, self._scenery.ground, INK, 2)
            if self._next.isHidden():
                self._draw_progress(painter)

    def _draw_progress(self, painter: QPainter) -> None:
        middle, count = QRectF(self._next.geometry()).center(), len(self._steps)
        for number in range(count if count > 1 else 0):
            dot = QRectF(middle.x() + (number - count / 2) * 18 + 3, middle.y() - 6, 12, 12)
            art.rounded(painter, dot, 6, _BUTTON if number <= self._number else _PAPER, _BUTTON, 1.5)

    def _play(self) -> None:
        self.retranslate()
        self.setFocus()
        self.stage.play(self.step, calm=self._services.preferences.value.reduced_motion)

    def _follow_the_phase(self) -> None:
        phase, speech = self.stage.phase, self._services.speech
        self._next.setVisible(phase is LessonPhase.DONE)
        self.update()
        by_keys = self.tr("Now you! Press Enter.")
        if phase is LessonPhase.SHOWING:
            announce(self, f"{self.caption.text()} {by_keys}", Priority.HIGH)
            if speech.is_on:
                speech.read(self.caption.text())
        elif phase is LessonPhase.TRYING:
            speech.say(by_keys if self._services.devices.current is Device.KEYS else self.tr("Now you!"))
        else:
            announce(self, self.tr("That’s it!"), Priority.HIGH)
            speech.say(self.tr("That’s it!"), Priority.HIGH)

    def _go_on(self) -> None:
        if self.step is self.lesson.steps[-1]:
            self._note([self.lesson])
        if self._number + 1 == len(self._steps):
            self._finish()
        else:
            self._number += 1
            self._play()

    def _note(self, lessons: Iterable[PlayedLesson]) -> None:
        profiles = self._services.profiles
        profiles.update(taught=tuple(sorted({*profiles.current.taught, *(each.id for each in lessons)})))

    def _finish(self) -> None:
        self._services.speech.stop()
        self.close()
        self.finished.emit()
