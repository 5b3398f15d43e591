"""The title page and the list of chapters."""

from PySide6.QtCore import (
    QMarginsF,
    QModelIndex,
    QObject,
    QRectF,
    QSize,
    QSizeF,
    QSortFilterProxyModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.rows import Index
from rulespal_desktop.ui.kit.widgets import ClickingByKey
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.adventure_book.packs import PackChooser
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import Spread, dress_scroll_area
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import draw_line_of_text
from rulespal_desktop.ui.schattenwald.models.adventure import Adventure
from rulespal_desktop.ui.schattenwald.models.pages import ENTRY_ROLE, Entry, Kind, PagesModel
from rulespal_desktop.ui.schattenwald.theme import Metrics
from rulespal_desktop.ui.services.container import Services


class ContentsSpread(Spread):
    def __init__(self, adventure: Adventure, services: Services, metrics: Metrics, pages: PagesModel) -> None:
        super().__init__(adventure, services, metrics)
        origin = (
            self.tr("This campaign comes from the folder {folder}.").format(
                folder=adventure.record.campaign.folder
            )
            if adventure.pack.id
            else self.tr(
                "This story, its chapters, cards and envelopes are RulesPal’s own. They are not those of the "
                "printed adventure book, so they spoil none of its story."
            )
        )
        self.left.write(
            elements.title_block(metrics, self.tr("The adventure book"), say(adventure.pack.title)),
            elements.Illustration(metrics, pictures.COVER, most=370),
            elements.remark(metrics, origin, centred=True),
            None,
        )
        self.left.write_foot(PackChooser(adventure, metrics))
        chapters = _ChapterList(metrics, pages)
        chapters.opened.connect(self.turn_to)
        chapters.setCurrentIndex(
            chapters.model().index(adventure.progress.current(adventure.pack).number - 1, 0)
        )
        self.right.write(elements.heading(metrics, self.tr("Contents"), centred=True), chapters)


class Chapters(QSortFilterProxyModel):
    """Of the book's pages, those on which a chapter begins."""

    def filterAcceptsRow(self, row: int, parent: Index) -> bool:
        entry: Entry = self.sourceModel().index(row, 0).data(ENTRY_ROLE)
        return entry.page.kind is Kind.CHAPTER


class _ChapterList(ClickingByKey, QListView):
    opened = Signal(object)

    def __init__(self, metrics: Metrics, pages: PagesModel) -> None:
        super().__init__()
        chapters = Chapters(self)
        chapters.setSourceModel(pages)
        self.setModel(chapters)
        self.setItemDelegate(_LinePainter(metrics, pages, self))
        self.setObjectName("book-main")
        self.setAccessibleName(self.tr("Chapters"))
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        dress_scroll_area(self, metrics)
        self.clicked.connect(self._open)

    def _open(self, index: QModelIndex) -> None:
        self.opened.emit(index.data(ENTRY_ROLE).page)


class _LinePainter(QStyledItemDelegate):
    def __init__(self, metrics: Metrics, pages: PagesModel, parent: QObject) -> None:
        super().__init__(parent)
        self._metrics = metrics
        self._pack = pages.pack

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, int(31 * self._metrics.control_px(100) / 100))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        metrics, line = self._metrics, QRectF(option.rect)
        entry: Entry = index.data(ENTRY_ROLE)
        chapter = self._pack.chapter(entry.page.chapter)
        is_next = not (entry.won or entry.shut)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if is_next or (option.state & QStyle.StateFlag.State_MouseOver and not entry.shut):
            painter.setBrush(paint.faded(metrics.gold, 0.55 if is_next else 0.3))
            painter.drawRoundedRect(line, metrics.px(8), metrics.px(8))
        if self._pack.ends_rank(chapter) and self._pack.after(chapter):
            painter.fillRect(
                line.adjusted(metrics.px(8), line.height() - metrics.scale, -metrics.px(8), 0), metrics.line
            )
        side = line.height()
        painter.setFont(metrics.font(15, bold=True))
        painter.setPen(metrics.quiet if entry.shut else metrics.accent)
        draw_line_of_text(
            painter, QRectF(line.topLeft(), QSizeF(side * 1.2, side)), str(chapter.number), paint.CENTRE
        )
        rules = () if entry.shut else chapter.rules
        symbols = [_standing(entry), *map(pictures.of, reversed(rules))]
        for place, symbol in enumerate(symbols, 1):
            room = QRectF(line.right() - side * (0.9 * place + 0.1), line.top(), side, side)
            if symbol:
                art.draw(painter, symbol, room.marginsRemoved(QMarginsF() + metrics.px(3)))
        painter.setFont(metrics.font(14 if entry.shut else 16, bold=is_next))
        painter.setPen(metrics.quiet if entry.shut else metrics.ink)
        draw_line_of_text(painter, line.adjusted(side * 1.3, 0, -side * 0.9 * len(symbols), 0), index.data())
        if option.state & QStyle.StateFlag.State_HasFocus:
            paint.plate(painter, line, metrics.px(8), None, metrics.ink, metrics.scale * 2)
        painter.restore()


def _standing(entry: Entry) -> str:
    if entry.bookmarked:
        return pictures.bookmark(entry.won)
    return pictures.piece("tick") if entry.won else ""
