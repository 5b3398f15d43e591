"""Shows an imported book's own pages, keeps the place, and marks words on them."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QSpinBox

from rulespal_desktop.rulebook.document import Edition
from rulespal_desktop.rulebook.placement import Box
from rulespal_desktop.storage.reading import Place
from rulespal_desktop.ui.kit.controls import em
from rulespal_desktop.ui.kit.painting import blend
from rulespal_desktop.ui.kit.widgets import shows_focus
from rulespal_desktop.ui.rulebook.page.gliding import GlidingArea
from rulespal_desktop.ui.rulebook.page.marks import paint_marks, rect_on
from rulespal_desktop.ui.rulebook.page.page_strip import GAP, PageStrip, box_at, place_at
from rulespal_desktop.ui.rulebook.page.steering import Steering
from rulespal_desktop.ui.services.preferences import Preferences
from rulespal_desktop.ui.services.rulebooks.pictures import PageFile, PagePictures

_LEAST_ZOOM, _MOST_ZOOM = 0.25, 12
_LEGIBLE = 0.6  # Of a line of the window's text. Marked words that are smaller are zoomed to.


class OriginalView(Steering, GlidingArea):
    moved = Signal()

    def __init__(self, pictures: PagePictures, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.place = Place()
        self.zoom = 1.0
        self.strip: PageStrip | None = None
        self.marks: list[Box] = []
        self.current: tuple[Box, ...] = ()
        self._pictures = pictures
        self._file: PageFile | None = None
        self._edition = Edition("", "en", ())
        self._target: tuple[Box, ...] = ()  # Kept in view until the reader scrolls.
        self.setObjectName("original")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.number = QSpinBox(self)
        self.number.setObjectName("page-number")
        self.number.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.number.setKeyboardTracking(False)
        self.number.valueChanged.connect(self._turn_to)
        pictures.arrived.connect(self._show_pictures)

    def show_file(self, file: PageFile, edition: Edition, place: Place) -> None:
        if not self._file or file.path != self._file.path:
            self.zoom = 1
        if place != self.place or edition is not self._edition:
            self._target = ()
        self._file, self._edition, self.place = file, edition, place
        with self._steered():
            self.number.setRange(1, max(1, len(file.sizes)))
        self.number.setSuffix(f" / {len(file.sizes)}")
        self.number.setVisible(len(file.sizes) > 1)
        self._fit()
        self.moved.emit()

    def highlight(self, marks: list[Box], current: tuple[Box, ...] = ()) -> None:
        self.marks, self.current = [box for box in marks if box not in current], current
        self.viewport().update()

    def reveal(self, boxes: tuple[Box, ...]) -> None:
        self._target = boxes
        self._fit()

    def rect_of(self, box: Box) -> QRectF:
        """In the viewport."""
        assert self.strip
        return rect_on(self.strip.rect(box.page), box).translated(-QPointF(self.offset))

    def zoom_by(self, factor: float, around: QPointF | None = None) -> None:
        """The point `around`, or else the middle, stays where it is."""
        if not (old := self.strip):
            return
        point = QRectF(self.viewport().rect()).center() if around is None else around
        number = old.page_at(self.offset.y() + point.y())
        on_page = point + QPointF(self.offset) - old.rect(number).topLeft()
        self.zoom, self._target = max(_LEAST_ZOOM, min(self.zoom * factor, _MOST_ZOOM)), ()
        with self._steered():
            page = self._lay_out(old.file).rect(number)
            self.jump_to(
                (page.topLeft() + on_page * (page.width() / old.rect(number).width()) - point).toPoint()
            )
        self.scrollContentsBy(0, 0)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.zoom_by(2 if self.zoom == 1 else 1 / self.zoom, event.position())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self._steering:
            self._fit()
        self._place_number()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.Show):
            self._fit()
        return super().event(event)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().update()
        if self.strip and not self._steering:
            y, self._target = self.offset.y(), ()
            reach = self.strip.position_at(y + em(self, 4))
            self.place = place_at(self._edition, self.strip.position_at(y), reach)
            self._show_number(self.strip)
            self.moved.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), blend(palette.window().color(), palette.text().color(), 0.12))
            if strip := self.strip:
                corner = QPointF(strip.snapped(self.offset.x()), strip.snapped(self.offset.y()))
                seen = QRectF(self.viewport().rect()).translated(corner)
                painter.translate(-corner)
                for number in range(strip.page_at(seen.top()), strip.page_at(seen.bottom()) + 1):
                    self._paint_page(painter, strip, number, seen)
                painter.resetTransform()
                self._draw_ahead(strip, seen.translated(0, seen.height()))
                self._draw_ahead(strip, seen.translated(0, -seen.height()))
            if shows_focus(self):
                painter.fillRect(0, 0, 3, self.viewport().height(), palette.accent())

    def _paint_page(self, painter: QPainter, strip: PageStrip, number: int, seen: QRectF) -> None:
        page = strip.rect(number)
        painter.fillRect(page.adjusted(-1, -1, 1, 2).intersected(seen), self.palette().mid())
        painter.fillRect(page.intersected(seen), Qt.GlobalColor.white)
        tiles = [(rect, self._pictures.image(tile)) for tile, rect in strip.tiles(number, seen)]
        if any(image is None for _, image in tiles):
            for box, stand_in in self._pictures.tiles_of(strip.file.path, number)[-4:]:
                painter.drawImage(rect_on(page, box), stand_in)
        for rect, image in tiles:
            if image is not None:
                size = image.size().toSizeF() / self.devicePixelRatioF()
                painter.drawImage(QRectF(rect.topLeft(), size), image)
        paint_marks(painter, (rect_on(page, box) for box in self.marks if box.page == number))
        paint_marks(painter, (rect_on(page, box) for box in self.current if box.page == number), current=True)

    def _draw_ahead(self, strip: PageStrip, area: QRectF) -> None:
        for number in range(strip.page_at(area.top()), strip.page_at(area.bottom()) + 1):
            for tile, _ in strip.tiles(number, area):
                self._pictures.image(tile, ahead=True)

    def _fit(self) -> None:
        if not (self._file and self._file.sizes and self.isVisible()):
            self.strip = None
            return
        with self._steered():
            strip = self._lay_out(self._file)
            if self._target:
                self._go_to_target(strip)
            elif not self.place.page and (box := box_at(self._edition, self.place)):
                rect = rect_on(strip.rect(box.page), box)
                left = self.offset.x() if self._is_within_width(rect) else round(rect.left()) - em(self)
                self.jump_to(QPoint(left, round(rect.top()) - em(self, 1.5)))
            else:
                self.jump_to(QPoint(self.offset.x(), round(strip.height_of(self.place.page or 1))))
        self._show_number(self.strip or strip)

    def _lay_out(self, file: PageFile) -> PageStrip:
        strip = self.strip = PageStrip(file, self.viewport().width(), self.zoom, self.devicePixelRatioF())
        across, down = self.horizontalScrollBar(), self.verticalScrollBar()
        # Qt would show a bar that is needed only later, and so move what was just put in its place.
        policy, is_wider = Qt.ScrollBarPolicy, strip.width > self.viewport().width()
        self.setHorizontalScrollBarPolicy(policy.ScrollBarAlwaysOn if is_wider else policy.ScrollBarAlwaysOff)
        room = self.viewport().size()
        for bar, length, shown in ((across, strip.width, room.width()), (down, strip.height, room.height())):
            bar.setRange(0, max(0, round(length) - shown))
            bar.setPageStep(shown)
            bar.setSingleStep(em(self, 3))
        self._place_number()
        self.viewport().update()
        return strip

    def _go_to_target(self, strip: PageStrip) -> None:
        first = self._target[0]
        height = max(1, rect_on(strip.rect(first.page), first).height())
        if height < em(self, _LEGIBLE):
            self.zoom = min(_MOST_ZOOM, self.zoom * em(self, _LEGIBLE * 1.25) / height)
            strip = self._lay_out(strip.file)
        room = QRectF(self.viewport().rect())
        area = rect_on(strip.rect(first.page), first)
        for box in self._target[1:]:
            wider = area.united(rect_on(strip.rect(box.page), box))
            if wider.height() < room.height() and wider.width() < room.width():
                area = wider
        left = min(area.center().x() - room.width() / 2, area.left() - GAP)
        top = area.top() - (room.height() - area.height()) / 3
        self.jump_to(QPoint(self.offset.x() if self._is_within_width(area) else round(left), round(top)))
        self.place = Place(self.place.section, self.place.share, strip.position_at(self.offset.y()))
        self.moved.emit()

    def _is_within_width(self, rect: QRectF) -> bool:
        return self.offset.x() <= rect.left() and rect.right() <= self.offset.x() + self.viewport().width()

    def _show_number(self, strip: PageStrip) -> None:
        y = self.offset.y()
        at_end = 0 < y == self.verticalScrollBar().maximum()
        number = len(strip.rects) if at_end else strip.page_at(y + min(em(self, 4), self.height() / 3))
        with self._steered():
            self.number.setValue(self._target[0].page if self._target else number)

    def _place_number(self) -> None:
        self.number.resize(self.number.sizeHint())
        corner = self.viewport().geometry().bottomRight()
        self.number.move(corner - self.number.rect().bottomRight() - QPoint(GAP // 2, GAP // 2))

    def _turn_to(self, number: int) -> None:
        if self.strip and not self._steering:
            self.jump_to(QPoint(self.offset.x(), round(self.strip.height_of(number))))

    def _show_pictures(self) -> None:
        self.viewport().update()
