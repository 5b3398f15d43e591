"""The picture at a chapter's end. A lost one is put together from the chapter's own place and cast."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QBrush, QPainter, QTransform

from rulespal_desktop.schattenwald.campaign.pack import Chapter
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.painting import faded, inset
from rulespal_desktop.ui.schattenwald import paint, pictures

_SHAPE = QSizeF(3, 2)
_GROUND = 0.95
_DUSK = 0.3


class Cutout(NamedTuple):
    """Measures are shares of the picture: `x` of its width, the others of its height."""

    picture: str
    x: float
    size: float
    foot: float = _GROUND


class Tableau(NamedTuple):
    backdrop: str
    cast: tuple[Cutout, ...] = ()

    def prepare(self, room: QRectF, ratio: float) -> Iterator[None]:
        """Put what `draw` needs into the cache, a little at a time."""
        for name, place in self._places(room):
            yield from art.prepare(name, place.toRect().size(), ratio)

    def draw(self, painter: QPainter, room: QRectF) -> None:
        (backdrop, whole), *cast = self._places(room)
        if not cast:
            art.draw(painter, backdrop, whole)
            return
        frame, ratio = art.fitted(_SHAPE, room), painter.device().devicePixelRatioF()
        scenery = QBrush(art.pixmap(backdrop, whole.toRect().size(), ratio))
        scenery.setTransform(QTransform.fromTranslate(whole.toRect().x(), whole.toRect().y()))
        for fill in (scenery, faded(paint.NIGHT, _DUSK)):
            paint.plate(painter, inset(frame, 1), frame.height() / 25, fill, width=0)
        for name, place in cast:
            art.draw(painter, name, place)

    def _places(self, room: QRectF) -> Iterator[tuple[str, QRectF]]:
        frame = art.fitted(_SHAPE, room)
        # A landscape has a card's shape, and loses some sky.
        yield self.backdrop, art.covering(QSizeF(4, 3), frame, 0.6) if self.cast else room
        for each in self.cast:
            centre = paint.part(frame, each.x, each.foot - each.size / 2, 0, 0).topLeft()
            yield each.picture, paint.square(centre, each.size * frame.height())


def ending_of(chapter: Chapter, *, won: bool) -> Tableau:
    """After a loss the animals are still waiting, under the red bookmark, and a spirit has its fun."""
    if won:
        return Tableau(pictures.ending(True, chapter))
    animals = [pictures.of(task.animal) for task in chapter.tasks] or [pictures.OWL]
    cast = [Cutout(pictures.bookmark(won=False), 0.89, 0.3, foot=0.3)]
    for animal, x in zip(animals, (0.2, 0.46) if chapter.spirits else (0.22, 0.5, 0.78), strict=False):
        cast += Cutout(animal, x, 0.36), Cutout(pictures.tool("ask"), x + 0.06, 0.17, foot=0.58)
    if chapter.spirits:
        spirit = chapter.spirits[chapter.number % len(chapter.spirits)]
        cast.append(Cutout(pictures.of(spirit), 0.78, 0.44))
    return Tableau(pictures.landscape(chapter.setting), tuple(cast))
