"""The chapter's place outside the box: the table's backdrop, and the scene that follows the team's work."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from xml.etree import ElementTree

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from rulespal_desktop.schattenwald.pieces import Animal
from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.painting import faded
from rulespal_desktop.ui.schattenwald import pictures

SCENE_STEPS = 12

_BACKDROP_SHADE = 0.6
# Of what a low, wide room crops from a picture, this share is sky.
_CROPPED_ABOVE = 0.88


def paint_backdrop(painter: QPainter, room: QRectF, setting: Setting) -> None:
    """The setting's landscape all over `room`, dark enough for light text. Keep the result."""
    # Behind the pieces only scraps of the landmark would show.
    svg = _with_groups(pictures.landscape(setting), lambda group: group.get("id") != "landmark")
    shade = faded(QColor(setting.style.sky).darker(400), _BACKDROP_SHADE)
    painter.save()
    painter.setClipRect(room)
    svg.render(painter, art.covering(svg.viewBoxF().size(), room))
    painter.fillRect(room, shade)
    painter.restore()


def scene_picture(
    vignette: str, done: float, helped: tuple[Animal, ...], size: QSize, ratio: float
) -> QPixmap:
    """A chapter's vignette once this share of its goal is reached, cropped to fill `size`."""
    step = round(done * SCENE_STEPS)

    def paint(painter: QPainter) -> None:
        svg = _at_step(vignette, step, helped)
        # A little larger, which leaves out the picture's round corners.
        bleed = size.width() * 0.01
        room = QRectF(QPointF(), size).adjusted(-bleed, -bleed, bleed, bleed)
        svg.render(painter, art.covering(svg.viewBoxF().size(), room, _CROPPED_ABOVE))

    return art.painted((vignette, step, helped), size, ratio, paint)


def prepare_scene(
    vignette: str, done: float, helped: tuple[Animal, ...], size: QSize, ratio: float
) -> Iterator[None]:
    """Put `scene_picture` into the cache, with a pause between reading it and painting it."""
    _at_step(vignette, round(done * SCENE_STEPS), helped)
    yield
    scene_picture(vignette, done, helped, size, ratio)


@lru_cache(maxsize=1)
def _at_step(vignette: str, step: int, helped: tuple[Animal, ...]) -> QSvgRenderer:
    """A group with `data-steps="3 7"` shows from step 3 to step 7.

    One with `data-helped="frog"` shows once the frog's task is done, and one with `data-waiting` until then.
    """

    def is_due(group: ElementTree.Element) -> bool:
        first, last = map(int, group.get("data-steps", f"0 {SCENE_STEPS}").split())
        needed = group.get("data-helped")
        return first <= step <= last and needed in (None, *helped) and group.get("data-waiting") not in helped

    return _with_groups(vignette, is_due)


def _with_groups(name: str, shows: Callable[[ElementTree.Element], bool]) -> QSvgRenderer:
    root = ElementTree.fromstring(art.source(name))
    for element in root.iter():
        element.attrib.pop("display", None)
        if element.tag == "g" and not shows(element):
            del element[:]
    return QSvgRenderer(QByteArray(ElementTree.tostring(root)))
