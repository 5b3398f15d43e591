"""The contents: a map of the forest with the team's way through it, folded out over both pages."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from rulespal_desktop.schattenwald.campaign.stars import Star
from rulespal_desktop.ui.kit import FINGER, art
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.painting import faded, inset
from rulespal_desktop.ui.kit.trail.map import MapStyle, TrailMap
from rulespal_desktop.ui.kit.trail.places import MapPlacesModel
from rulespal_desktop.ui.kit.trail.stars import STAR
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.adventure_book.packs import PackChooser
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import Spread
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import MainButton
from rulespal_desktop.ui.schattenwald.models.adventure import Adventure
from rulespal_desktop.ui.schattenwald.models.pages import Kind, Page, map_places, rows_on_map
from rulespal_desktop.ui.schattenwald.theme import Metrics
from rulespal_desktop.ui.services.container import Services

_STYLE = MapStyle(
    pictures.MAP, paint.INK.name(), paint.IVORY.name(), "#f3dc9b", paint.GOLD.name(), 0.1, "#39476b"
)


class ContentsSpread(Spread):
    def __init__(self, adventure: Adventure, services: Services, metrics: Metrics) -> None:
        super().__init__(adventure, services, metrics)
        pack, progress = adventure.pack, adventure.progress
        places = MapPlacesModel(self)
        places.set_rows(map_places(pack, progress))
        self.map = TrailMap(places, _STYLE)
        self.map.setAccessibleName(self.tr("Chapters"))
        self.map.set_current(progress.current(pack).number - 1)
        self.map.chosen.connect(self._open)
        self.map.refused.connect(self._refuse)
        earned, most = progress.star_count(pack), len(Star) * len(pack.chapters)
        count = elements.label(f"{earned} / {most}", metrics.font(22, bold=True), metrics.accent, wrap=False)
        count.setAccessibleName(self.tr("{stars} of {most} stars").format(stars=earned, most=most))
        self.left.setFixedWidth(metrics.px(240))
        self.left.set_margins(22, 4)
        self.right.set_margins(8, 16)
        self.left.write(
            elements.label(say(pack.title), metrics.font(22, bold=True), metrics.accent, centred=True),
            elements.Flourish(metrics),
            elements.row(metrics.px(6), None, elements.BookPicture(STAR, metrics.px(38)), count, None),
            elements.Illustration(metrics, pictures.OWL, most=130),
            None,
            elements.label(self._origin(), metrics.prose_font(13), metrics.quiet, centred=True),
        )
        self.left.write_foot(
            PackChooser(adventure, metrics), MainButton(metrics, self.tr("Story"), self._open_current)
        )
        self.right.write(_FoldOut(metrics, self.map, rows_on_map(pack)))

    def controls(self) -> list[QWidget]:
        return [*super().controls(), self.map.buttons[self.map.current]]

    def _origin(self) -> str:
        if self.adventure.pack.id:
            folder = self.adventure.record.campaign.folder
            return self.tr("This campaign comes from the folder {folder}.").format(folder=folder)
        return self.tr(
            "This story, its chapters, cards and envelopes are RulesPal’s own. They are not those of the "
            "printed adventure book, so they spoil none of its story."
        )

    def _open(self, row: int) -> None:
        self.turn_to(Page(Kind.CHAPTER, row + 1))

    def _open_current(self) -> None:
        self._open(self.adventure.progress.current(self.adventure.pack).number - 1)

    def _refuse(self) -> None:
        self.sound("refuse")


class _FoldOut(QWidget):
    """Frames the map, and keeps its shape unless a long campaign needs more rows."""

    def __init__(self, metrics: Metrics, trail: TrailMap, rows: int) -> None:
        super().__init__()
        self._metrics, self._trail = metrics, trail
        trail.setParent(self)
        self.setMinimumHeight(rows * (FINGER + 16))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = inset(QRectF(self.rect()), self._metrics.px(8))
        shape = QSizeF(room.width(), max(room.width() * 2 / 3, self.minimumHeight()))
        self._trail.setGeometry(art.fitted(shape, room).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics = self._metrics
        sheet = inset(QRectF(self._trail.geometry()), -metrics.px(6))
        with paint.smooth_painter(self) as painter:
            art.rounded(painter, sheet.translated(1, 2), metrics.px(5), faded(paint.SEPIA, 0.4))
            art.rounded(painter, sheet, metrics.px(5), metrics.card, metrics.line)
