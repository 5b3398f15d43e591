"""The card that has just been drawn, lying open with the portrait of who drew it."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.setup import Card
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.forest_box.pictures import card_front
from rulespal_desktop.ui.schattenwald.models.history import Turned
from rulespal_desktop.ui.schattenwald.models.moves import PathTile
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.models.words import creatures_on, things_on
from rulespal_desktop.ui.schattenwald.table.input.drag import Drag
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece
from rulespal_desktop.ui.schattenwald.table.views.rack import Rack, TokenPiece
from rulespal_desktop.ui.services.preferences import Preferences


def card_back(card: Card, size: QSize, ratio: float, *, timed: bool) -> QPixmap:
    return art.painted((card, timed), size, ratio, partial(_draw_back, card, QRectF(QPointF(), size), timed))


def prepare_backs(cards: Iterable[Card], size: QSize, ratio: float, *, timed: bool) -> Iterator[None]:
    """Put the pictures and letters on these backs into the cache. Whole backs would crowd it."""
    yield from art.prepare(pictures.piece("card-back"), size, ratio)
    nowhere = art.blank(QSize(1, 1), ratio)
    for card in cards:
        with QPainter(nowhere) as painter:
            _draw_back(card, QRectF(QPointF(), size), timed, painter)
        yield


def _draw_back(card: Card, rect: QRectF, timed: bool, painter: QPainter) -> None:
    art.draw(painter, pictures.piece("card-back"), rect)
    letter = paint.square(paint.part(rect, 0.5, 0.06, 0, 0).center(), rect.height() * 0.12)
    if letter.height() > 12:
        paint.badge(painter, letter, card.set)
    if card.hourglass and timed:
        art.draw(painter, pictures.piece("hourglass-sticker"), paint.part(rect, 0.74, 0.64, 0.21, 0.28))
    creatures = creatures_on(card)
    room = paint.part(rect, 0.2, 0.55, 0.6, 0.37)
    for creature, cell in zip(creatures, paint.cells(room, len(creatures)), strict=True):
        art.draw(painter, pictures.of(creature), cell)
    printed = paint.cells(_tile_room(card, rect), len(card.ingredients))
    for ingredient, cell in zip(card.ingredients, printed, strict=True):
        art.draw(painter, pictures.of(ingredient), inset(cell, cell.width() * 0.1))


def _tile_room(card: Card, rect: QRectF) -> QRectF:
    return paint.part(rect, 0.07, 0.12 if card.spirit or card.owl else 0.27, 0.86, 0.42)


class TurnedCard(Retranslating, Piece):
    def __init__(self, models: TableModels, drag: Drag, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._card, self._preferences = models.card, preferences
        self._portraits, self._setting = models.session.portraits, models.session.setting
        self._timed = models.supplies.value.hourglass is not None
        self.turned: Turned | None = None
        self._picture: QPixmap | None = None
        self.tiles = Rack(self, models.offer, lambda rack: drag.watching(TokenPiece(rack)))
        self.make_ornament()
        for signal in (models.offer.rowsInserted, models.offer.rowsRemoved):
            signal.connect(self._show_the_tiles)
        self._card.value_changed.connect(self.retranslate)
        self.retranslate()

    def retranslate(self) -> None:
        turned = self._card.value
        if turned != self.turned:
            self.turned, self._picture = turned, None
        self.setVisible(turned is not None)
        self._lay_out()
        if turned:
            self.describe(self.tr("Drawn card: {things}").format(things=say(things_on(turned.drawn.card))))
            self.update()

    def front(self, turned: Turned) -> QPixmap:
        spots = turned.drawn.scene.spots
        ringed = [spot for spot in spots if spot.what is turned.overlooked]
        contrast = self._preferences.value.high_contrast
        size, ratio = self.size(), self.devicePixelRatioF()
        return card_front(spots, size, ratio, setting=self._setting, ringed=ringed, high_contrast=contrast)

    def back(self, turned: Turned) -> QPixmap:
        return card_back(turned.drawn.card, self.size(), self.devicePixelRatioF(), timed=self._timed)

    def _backing(self, turned: Turned) -> QPixmap:
        """A tile for the path lies alone on the card: nothing else on it can be taken."""
        if self._is_for_the_path():
            return art.pixmap(pictures.piece("card-back"), self.size(), self.devicePixelRatioF())
        return self.back(turned)

    def draw(self, painter: QPainter) -> None:
        if turned := self.turned:
            if self._picture is None:
                self._picture = self.front(turned) if turned.overlooked else self._backing(turned)
            painter.drawPixmap(0, 0, self._picture)
            if not turned.overlooked:
                corner = paint.part(self.area, 0.05, 0.68, 0.18, 0.24)
                art.draw(painter, self._portraits[turned.drawn.seat], corner)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._picture = None
        self._lay_out()

    def _is_for_the_path(self) -> bool:
        return any(isinstance(tile.load, PathTile) for tile in self.tiles.pieces)

    def _show_the_tiles(self) -> None:
        self._picture = None
        self._lay_out()
        self.update()

    def _lay_out(self) -> None:
        if self._is_for_the_path():
            self.tiles.setGeometry(paint.part(self.area, 0.2, 0.2, 0.6, 0.6).toRect())
        elif self.turned:
            self.tiles.setGeometry(_tile_room(self.turned.drawn.card, self.area).toRect())
