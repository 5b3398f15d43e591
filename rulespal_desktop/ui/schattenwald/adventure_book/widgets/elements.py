"""Text and pictures on a page."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QPalette, QPen
from PySide6.QtWidgets import QBoxLayout, QLabel, QSizePolicy, QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.layouts import Child, hbox, vbox
from rulespal_desktop.ui.kit.painting import inset, star
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.kit.widgets import plain_label
from rulespal_desktop.ui.schattenwald import paint
from rulespal_desktop.ui.schattenwald.tableau import Tableau
from rulespal_desktop.ui.schattenwald.theme import Metrics


def row(spacing: int, *children: Child, on: QWidget | None = None) -> QBoxLayout:
    return hbox(*children, on=on, spacing=spacing, margins=0)


def column(spacing: int, *children: Child, on: QWidget | None = None) -> QBoxLayout:
    return vbox(*children, on=on, spacing=spacing, margins=0)


class Growing(QWidget):
    """It takes spare room before any stretch does."""

    def __init__(self, metrics: Metrics, least: float, most: float) -> None:
        super().__init__()
        self.metrics = metrics
        self.setMinimumHeight(metrics.px(least))
        self.setMaximumHeight(metrics.px(most))
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        policy.setVerticalStretch(100)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return self.minimumSize()


def label(text: str, font: QFont, colour: QColor, *, centred: bool = False, wrap: bool = True) -> QLabel:
    result = plain_label(text, wrap=wrap)
    result.setFont(font)
    palette = result.palette()
    palette.setColor(QPalette.ColorRole.WindowText, colour)
    result.setPalette(palette)
    if wrap:
        # A word that is wider than the page must not widen the page.
        result.setMinimumWidth(1)
    if centred:
        result.setAlignment(paint.CENTRE)
    return result


def heading(metrics: Metrics, text: str, *, centred: bool = False) -> QLabel:
    return label(text, metrics.font(20, bold=True), metrics.accent, centred=centred)


def remark(metrics: Metrics, text: str, *, centred: bool = False) -> QLabel:
    return label(text, metrics.prose_font(14), metrics.quiet, centred=centred)


def prose(metrics: Metrics, text: str, size: float = 17, *, centred: bool = False) -> QBoxLayout:
    """An empty line starts a paragraph; other line breaks are only the author's editor's."""
    paragraphs = (" ".join(paragraph.split()) for paragraph in text.split("\n\n"))
    labels = (
        label(each, metrics.prose_font(size), metrics.ink, centred=centred) for each in paragraphs if each
    )
    return column(metrics.px(size / 2.4), *labels)


def title_block(metrics: Metrics, above: str, title: str, colour: QColor | None = None) -> QBoxLayout:
    return column(
        0,
        label(above, metrics.font(14), metrics.quiet, centred=True),
        label(
            title,
            metrics.font(21 if metrics.compact else 26, bold=True),
            colour or metrics.accent,
            centred=True,
        ),
        Flourish(metrics),
    )


def goal_line(metrics: Metrics, text: str) -> QLabel:
    font = metrics.prose_font(16 if metrics.compact else 18, bold=True)
    return label(text, font, metrics.accent, centred=True)


def fact(metrics: Metrics, picture: str, text: str, about: str) -> tuple[Child, ...]:
    """A small picture and its figure, for a row."""
    caption = label(text, metrics.font(14), metrics.ink, wrap=False)
    caption.setAccessibleName(f"{about}: {text}")
    caption.setToolTip(plain_tooltip(about))
    return BookPicture(picture, metrics.px(24), about), caption, metrics.px(8)


def cross_out(painter: QPainter, room: QRectF) -> None:
    stroke = inset(room, room.width() / 8)
    for colour, share in ((paint.IVORY, 6), (paint.WINE, 10)):
        painter.setPen(QPen(colour, room.width() / share, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(stroke.bottomLeft(), stroke.topRight())


class BookPicture(QWidget):
    def __init__(self, name: str, side: int, about: str = "", *, crossed: bool = False) -> None:
        super().__init__()
        self._name, self._crossed = name, crossed
        self.setFixedSize(side, side)
        self.setAccessibleName(about)
        self.setToolTip(plain_tooltip(about))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.smooth_painter(self) as painter:
            art.draw(painter, self._name, QRectF(self.rect()))
            if self._crossed:
                cross_out(painter, QRectF(self.rect()))


class Illustration(Growing):
    """A picture that takes whatever room the text leaves it, and stays away if that is next to none."""

    def __init__(self, metrics: Metrics, picture: str | Tableau, most: int = 330) -> None:
        super().__init__(metrics, 1, most)
        self.show_picture(picture)

    def show_picture(self, picture: str | Tableau) -> None:
        self._picture = Tableau(picture) if isinstance(picture, str) else picture
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.height() >= self.metrics.px(40):
            with paint.smooth_painter(self) as painter:
                self._picture.draw(painter, QRectF(self.rect()))


class Flourish(QWidget):
    """A printer's rule with a small star."""

    def __init__(self, metrics: Metrics) -> None:
        super().__init__()
        self._metrics = metrics
        self.setFixedHeight(metrics.px(12))

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.smooth_painter(self) as painter:
            painter.translate(QRectF(self.rect()).center())
            painter.scale(self._metrics.scale, self._metrics.scale)
            painter.setPen(QPen(self._metrics.line, 1.2))
            for side in (-1, 1):
                painter.drawLine(QPointF(side * 12, 0), QPointF(side * 110, 0))
            painter.setBrush(self._metrics.line)
            painter.drawPolygon(star(QPointF(), 5, tips=4, waist=0.4))


class PaperSlip(QWidget):
    """A slip of paper around a layout."""

    def __init__(
        self, metrics: Metrics, content: QBoxLayout, edge: QColor | None = None, fill: QColor | None = None
    ) -> None:
        super().__init__()
        self._fill = fill or metrics.card
        self._metrics = metrics
        self._edge = edge or metrics.line
        content.setContentsMargins(metrics.px(9), metrics.px(6), metrics.px(9), metrics.px(6))
        self.setLayout(content)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.smooth_painter(self) as painter:
            metrics, face = self._metrics, inset(QRectF(self.rect()), 1)
            art.rounded(painter, face, metrics.px(10), self._fill, self._edge, metrics.scale * 1.2)


class Slot(QWidget):
    """A place on a page whose content is exchanged whole. The focus stays on the control of the same name."""

    def __init__(self) -> None:
        super().__init__()
        self._layout = column(0, on=self)
        self._content: QWidget | None = None
        self._shown: object = None

    def shows(self, key: object) -> bool:
        """Whether the content is still that for `key`. If not, the caller goes on to `fill` it."""
        same = self._content is not None and key == self._shown
        self._shown = key
        return same

    def fill(self, content: QBoxLayout | QWidget) -> None:
        old, self._content = self._content, QWidget()
        self._content.setLayout(column(0, content) if isinstance(content, QWidget) else content)
        self._layout.addWidget(self._content)
        self._content.show()
        if old is None:
            return
        focused = self.window().focusWidget()
        if focused and old.isAncestorOf(focused):
            namesake = self._content.findChild(QWidget, focused.objectName())
            if namesake:
                namesake.setFocus()
        discard(old)


def discard(widget: QWidget) -> None:
    """It may be the one whose click is being handled, so it is deleted later; until then nothing finds it."""
    widget.hide()
    for child in widget.findChildren(QWidget):
        child.setObjectName("")
    widget.deleteLater()
