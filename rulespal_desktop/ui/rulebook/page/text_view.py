"""Shows a manuscript in a column of readable width, keeps the place, and draws highlights."""

from bisect import bisect_right

from PySide6.QtCore import QEvent, QRectF, Qt, QUrl, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QTextBrowser, QTextEdit, QWidget

from rulespal_desktop.storage.reading import Place
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.painting import faded
from rulespal_desktop.ui.kit.widgets import WHEEL_NOTCH, shows_focus
from rulespal_desktop.ui.rulebook.page.steering import Steering
from rulespal_desktop.ui.typeset.manuscript import Excerpt, Manuscript
from rulespal_desktop.ui.typeset.style import PageStyle, inks_of, text_size
from rulespal_desktop.ui.typeset.typesetter import Range

_MEASURE = 38  # The longest line, in font sizes: about 75 letters.
_PICTURE_STEP = 16  # Pictures change size in steps, so that a resize rarely sets the book anew.
_COLUMN_STEP = 12  # Qt rounds each of two to four even columns up, and would then scroll sideways.


class PageView(Steering, QTextBrowser):
    moved = Signal()
    typeset = Signal()  # Positions in the document have changed, and the highlights are gone.
    link_followed = Signal(str)
    zoom_asked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.manuscript: Manuscript | None = None
        self.place = Place()
        self._excerpt: Excerpt | None = None
        self._zoom = 1.0
        self._is_stale = False
        self._wheel_turn = 0
        self.setObjectName("page")
        self.setOpenLinks(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.anchorClicked.connect(self._follow)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.horizontalScrollBar().rangeChanged.connect(self._offer_sideways)

    def show_excerpt(self, excerpt: Excerpt, zoom: float, place: Place) -> None:
        self._excerpt, self._zoom, self.place = excerpt, zoom, place
        self._fit()
        self.moved.emit()

    def highlight(self, ranges: list[Range], current: Range | None = None) -> None:
        """The current range is also underlined, so that it is not told by colour alone."""
        inks = inks_of(self.palette())
        selections = []
        for found in [*ranges, current] if current else ranges:
            selection = QTextEdit.ExtraSelection()
            cursor = QTextCursor(self.document())
            cursor.setPosition(found[0])
            cursor.setPosition(found[1], QTextCursor.MoveMode.KeepAnchor)
            ink = selection.format
            ink.setForeground(QColor(inks.on_match))
            ink.setBackground(QColor(inks.current_match if found == current else inks.match))
            ink.setFontUnderline(found == current)
            selection.cursor, selection.format = cursor, ink
            selections.append(selection)
        self.setExtraSelections(selections)

    def reveal(self, section_id: str, position: int) -> None:
        """Bring a position into view, with its section's heading if both fit."""
        if not self.manuscript:
            return
        top, end = self._extent(section_id)
        cursor = QTextCursor(self.document())
        cursor.setPosition(position)
        y = self.cursorRect(cursor).top() + self.verticalScrollBar().value()
        height = self.viewport().height()
        wanted = top if y - top < 0.6 * height else y - height / 3
        self.place = Place(section_id, min(1, max(0, (wanted - top) / (end - top))))
        self._return_to_place()
        self.moved.emit()

    def _offer_sideways(self, _: int, overhang: int) -> None:
        """The last letter of a full line may reach a pixel into the margin, which is no cause for a bar."""
        policy = Qt.ScrollBarPolicy
        self.setHorizontalScrollBarPolicy(
            policy.ScrollBarAsNeeded if overhang > 4 else policy.ScrollBarAlwaysOff
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        with self._steered():
            super().resizeEvent(event)
            self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        with self._steered():
            super().showEvent(event)  # It scrolls to the text cursor.
            self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            with self._steered():
                super().changeEvent(event)
                # The base class has just given the document the widget's font.
                self._is_stale = True
                self._fit()
        else:
            super().changeEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._fit()
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
            return
        self._wheel_turn += event.angleDelta().y()
        if abs(self._wheel_turn) >= WHEEL_NOTCH:
            self.zoom_asked.emit(1 if self._wheel_turn > 0 else -1)
            self._wheel_turn = 0

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in ("+", "-"):
            self.zoom_asked.emit(1 if event.text() == "+" else -1)
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Tab visits the links in view and then moves on, instead of running through the whole book."""
        cursor, links = self.textCursor(), self._links_in_view()
        if not forwards:
            links.reverse()
        current = cursor.selectionStart(), cursor.selectionEnd()
        following = links[links.index(current) + 1 :] if current in links else links
        cursor.clearSelection()
        if following:
            cursor.setPosition(following[0][0])
            cursor.setPosition(following[0][1], QTextCursor.MoveMode.KeepAnchor)
        with self._steered():
            before = self.verticalScrollBar().value()
            self.setTextCursor(cursor)
            self.verticalScrollBar().setValue(before)
        return bool(following) or QWidget.focusNextPrevChild(self, forwards)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.manuscript:
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._paint_cards(painter, self.manuscript, QRectF(event.rect()))
        super().paintEvent(event)
        if shows_focus(self):
            with QPainter(self.viewport()) as painter:
                # A bar along the edge looks the same after scrolling; a ring would smear.
                painter.fillRect(0, 0, 3, self.viewport().height(), self.palette().accent())

    def _links_in_view(self) -> list[Range]:
        cursor, links = QTextCursor(self.document()), []
        for link in self.manuscript.links if self.manuscript else ():
            cursor.setPosition(link[0])
            if self.viewport().rect().contains(self.cursorRect(cursor)):
                links.append(link)
        return links

    def _paint_cards(self, painter: QPainter, manuscript: Manuscript, exposed: QRectF) -> None:
        layout, radius = self.document().documentLayout(), manuscript.style.em(0.5)
        scroll = -self.horizontalScrollBar().value(), -self.verticalScrollBar().value()
        for frame, tint in manuscript.cards:
            rect = layout.frameBoundingRect(frame).translated(*scroll)
            rect.adjust(0.5, frame.frameFormat().topMargin() + 0.5, -0.5, -0.5)
            if rect.adjusted(-1, -1, 1, 1).intersects(exposed):
                art.rounded(painter, rect, radius, QColor(tint.ground), faded(tint.label, 0.275))

    def _fit(self) -> None:
        excerpt = self._excerpt
        if excerpt is None or not self.isVisible():
            return
        size = text_size(self, self._zoom)
        columns, room = 1 + excerpt.side_by_side, self.viewport().width()
        width = max(8 * size, min(room - 2 * min(size, 24), _MEASURE * size * columns))
        width -= width % _COLUMN_STEP
        picture = min(width // columns - size * (columns - 1), 32 * size) // _PICTURE_STEP * _PICTURE_STEP
        style = PageStyle(inks_of(self.palette()), size, picture, self.devicePixelRatioF())
        old = self.manuscript
        with self._steered():
            if self._is_stale or not old or old.style != style or old.excerpt != excerpt:
                self._is_stale = False
                self.manuscript = Manuscript(excerpt, style)
                # Left to itself, PySide would keep every document that a view has ever shown.
                self.manuscript.document.setParent(self)
                self.setDocument(self.manuscript.document)
                if old:
                    old.document.deleteLater()
            root = self.document().rootFrame()
            shape = root.frameFormat()
            shape.setLeftMargin(max(0, room - width) // 2)
            shape.setRightMargin(max(0, room - width) - shape.leftMargin())
            shape.setTopMargin(style.em(1.4))
            # Room to bring even a short last section to the top.
            shape.setBottomMargin(self.viewport().height() * 0.7)
            if shape != root.frameFormat():
                root.setFrameFormat(shape)
            self.verticalScrollBar().setSingleStep(style.em(1.5))
            self._return_to_place()
        if self.manuscript is not old:
            self.typeset.emit()

    def _return_to_place(self) -> None:
        # Asking for the size finishes the layout, which Qt would otherwise do bit by bit.
        height = self.document().documentLayout().documentSize().height()
        top, end = self._extent(self.place.section)
        with self._steered():
            bar = self.verticalScrollBar()
            bar.setMaximum(max(0, round(height) - self.viewport().height()))
            bar.setValue(round(top + self.place.share * (end - top)))

    def _scrolled(self, y: int) -> None:
        if self._steering or not self.manuscript:
            return
        starts = self.manuscript.starts
        positions = list(starts.values())
        # A heading near the top has taken over, even if a line of the section before still shows.
        reached = bisect_right(positions, float(y + self.manuscript.style.em(3)), key=self._top)
        section_id = list(starts)[positions.index(positions[reached - 1])] if reached else ""
        top, end = self._extent(section_id)
        self.place = Place(section_id, min(1, max(0, (y - top) / (end - top))))
        self.moved.emit()

    def _extent(self, section_id: str) -> tuple[float, float]:
        """Where a section begins and ends on the page. An unknown one is the title above them all."""
        starts = self.manuscript.starts if self.manuscript else {}
        start = starts.get(section_id, -1)
        following = next((position for position in starts.values() if position > start), None)
        top = self._top(start) if start >= 0 else 0
        end = self.document().size().height() if following is None else self._top(following)
        return top, max(end, top + 1)

    def _top(self, position: int) -> float:
        document = self.document()
        margin = self.manuscript.style.em(1.2) if self.manuscript else 0
        return document.documentLayout().blockBoundingRect(document.findBlock(position)).top() - margin

    def _follow(self, address: QUrl) -> None:
        self.link_followed.emit(address.toString())
