"""Beside the chapter's scene: drops, X field, hourglass and discard pile."""

from PySide6.QtCore import QEasingCurve, QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.motion import Tween
from rulespal_desktop.ui.kit.painting import faded, inset
from rulespal_desktop.ui.kit.widgets import Retranslating, announce, shows_focus
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.models.clock import PlayClock
from rulespal_desktop.ui.schattenwald.models.items.book import Supplies
from rulespal_desktop.ui.schattenwald.models.items.rows import ValueModel
from rulespal_desktop.ui.schattenwald.sand import paint_hourglass
from rulespal_desktop.ui.schattenwald.table.views.card import card_back
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece
from rulespal_desktop.ui.services.preferences import Preferences

_LOW_SAND_MS = 20_000
_SAND_REDRAWN_EVERY_MS = 500
_DUSK_BEGINS_AT = 0.35
_SHADES = 12
_NARROW = 72
_LEAST_TEXT = 0.94


class SupplyField(Retranslating, Piece):
    """A place printed on the page, with a caption below."""

    def __init__(self, supplies: ValueModel[Supplies], preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._supplies, self._preferences = supplies, preferences
        supplies.value_changed.connect(self.retranslate)
        self.captions: tuple[str, ...] = ("",)
        """The same thing in ever fewer words."""
        self.make_ornament()

    @property
    def caption(self) -> str:
        """The longest that goes on one line at about its neighbours' size."""
        size, bold = self._text_size() * _LEAST_TEXT, self.width() >= _NARROW
        fitting = (
            text for text in self.captions if paint.width_of(text, size, bold=bold) <= self.width() - 4
        )
        return next(fitting, self.captions[-1])

    @property
    def picture_rect(self) -> QRectF:
        return paint.part(self.area, 0.03, 0.02, 0.94, 0.98 - self._caption_share())

    def draw(self, painter: QPainter) -> None:
        room = paint.part(self.area, 0, 1 - self._caption_share(), 1, self._caption_share())
        paint.write(painter, room, self.caption, self._text_size(), paint.SEPIA, bold=self.width() >= _NARROW)

    def _text_size(self) -> float:
        return max(12, min(self.height() * 0.15, self.width() * 0.19)) * self._preferences.value.text_scale

    def _caption_share(self) -> float:
        return 0.3 + 0.14 * (self._preferences.value.text_scale - 1)

    def _draw_drops(self, painter: QPainter, well: QRectF, number: int) -> None:
        for cell in paint.cells(inset(well, well.width() * 0.1), number, 0.72, well.height() * 0.6):
            art.draw(painter, pictures.piece("drop"), paint.square(cell.center(), cell.height()))


class DropsField(SupplyField):
    def retranslate(self) -> None:
        drops = self._supplies.value.drops or 0
        self.captions = self.tr("%n drop(s)", "", drops), str(drops)
        self.describe(self.tr("%n magic drop(s) left", "", drops))
        self.update()

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        well = art.fitted(QSizeF(1, 1), self.picture_rect)
        paint.plate(painter, well, well.width() / 2, paint.VIOLET, paint.GOLD, well.width() / 24)
        self._draw_drops(painter, well, self._supplies.value.drops or 0)


class XField(SupplyField):
    def retranslate(self) -> None:
        self.captions = (self.tr("X field"),)
        self.describe(self.tr("%n magic drop(s) on the X field", "", self._supplies.value.drops_spent))
        self.update()

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        well = art.fitted(QSizeF(1, 1), self.picture_rect)
        art.draw(painter, pictures.piece("x-field"), well)
        # Pale, so that nobody takes them for drops that are left.
        painter.setOpacity(0.55)
        self._draw_drops(painter, inset(well, well.width() / 8), self._supplies.value.drops_spent)


class DiscardPile(SupplyField):
    @property
    def card_rect(self) -> QRectF:
        return art.fitted(QSizeF(4, 3), inset(self.picture_rect, 3))

    def retranslate(self) -> None:
        count, left = self._supplies.value.discarded, self._supplies.value.cards_left
        brief = self.tr("{cards} to go").format(cards=left)
        self.captions = self.tr("%n card(s) to go", "", left), brief, str(left)
        self.describe(
            self.tr("Discard pile: {count}. Still in the boxes: {left}.").format(count=count, left=left)
        )
        self.update()

    def look(self) -> object:
        return self._supplies.value.pile[-2:], self.captions, self._preferences.value.text_scale

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        pile, rect = self._supplies.value.pile, self.card_rect
        paint.plate(painter, rect, rect.width() / 16, faded(paint.SEPIA, 0.08), paint.SEPIA, dashed=True)
        if len(pile) > 1:
            art.draw(painter, pictures.piece("card-back"), rect.translated(2, 3))
        if pile:
            timed = bool(self._supplies.value.hourglass)
            back = card_back(pile[-1], rect.size().toSize(), self.devicePixelRatioF(), timed=timed)
            painter.drawPixmap(rect.topLeft().toPoint(), back)


class HourglassField(SupplyField):
    """Silent and without digits. Under the pointer or the focus it shows the sand that a flip would give."""

    running_low = Signal()
    gloom_changed = Signal(float)
    """From 0 while there is sand enough, to 1 when none is left."""

    def __init__(
        self, supplies: ValueModel[Supplies], clock: PlayClock, preferences: Preferences, parent: QWidget
    ) -> None:
        super().__init__(supplies, preferences, parent)
        self._clock = clock
        self.setObjectName("hourglass")
        self.make_control()
        self._degrees = 0.0
        self._warned = False
        self._gloom = 0.0
        self._turning = Tween(self, self._turn, QEasingCurve.Type.InOutCubic)
        self._redraw = QTimer(self, singleShot=True, interval=_SAND_REDRAWN_EVERY_MS)
        self._redraw.timeout.connect(self.retranslate)
        preferences.changed.connect(self.retranslate)

    def turn_over(self) -> None:
        self._turning.play(500, cut=self._preferences.value.reduced_motion)

    def retranslate(self) -> None:
        left, after = self._shares()
        glass, warns = self._supplies.value.hourglass, self._preferences.value.hourglass_warning
        low = warns and glass is not None and glass.left(self._clock.now) < _LOW_SAND_MS
        if low and not self._warned and self._clock.running:
            self.running_low.emit()
            announce(self, self.tr("The sand is running low."))
        self._warned = low
        gloom = round(max(0, 1 - left / _DUSK_BEGINS_AT) * _SHADES) / _SHADES if glass else 0
        if gloom != self._gloom:
            self._gloom = gloom
            self.gloom_changed.emit(gloom)
        warning = self.tr("Running low!") if left else self.tr("Empty!")
        self.captions = (warning if low else self.tr("Hourglass"),)
        words = self.tr("Hourglass, {now}% full. Turning it costs a magic drop and leaves it {after}% full.")
        self.describe(words.format(now=round(left * 10) * 10, after=round(after * 10) * 10))
        self.set_lifted(low)
        self.update()
        if self._clock.running and left and not self._redraw.isActive():
            self._redraw.start()

    def draw(self, painter: QPainter) -> None:
        left, after = self._shares()
        room, captions = self.picture_rect, self.captions
        if (
            self._supplies.value.playable
            and (self.underMouse() or shows_focus(self))
            and not self._turning.running
        ):
            paint_hourglass(painter, paint.part(room, 0, 0.2, 0.42, 0.6), left, running=False)
            paint_hourglass(painter, paint.part(room, 0.42, 0, 0.58, 1), after, running=True)
            self.captions = (self.tr("After turning"),)
        else:
            paint_hourglass(painter, room, left, self._clock.running and not self._degrees, self._degrees)
        super().draw(painter)
        self.captions = captions

    def _shares(self) -> tuple[float, float]:
        """How full the upper half is, and would be after a flip."""
        glass, now = self._supplies.value.hourglass, self._clock.now
        if glass is None:
            return 0, 0
        return glass.left(now) / glass.capacity, glass.flipped(now).left(now) / glass.capacity

    def _turn(self, progress: float) -> None:
        self._degrees = -180 * (1 - progress)
        self.update()
