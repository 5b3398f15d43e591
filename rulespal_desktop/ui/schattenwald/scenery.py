"""The chapter's place outside the box: the table's backdrop, and the scene that follows the team's work."""

from xml.etree import ElementTree

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from rulespal_desktop.resources import resource_path
from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.schattenwald import pictures

SCENE_ASPECT = 1.5
SCENE_STEPS = 12

_BACKDROP_SHADE = 0.55


def paint_backdrop(painter: QPainter, room: QRectF, setting: Setting) -> None:
    """The setting's landscape all over `room`, dark enough for light text. Keep the result."""
    svg = art.renderer(pictures.landscape(setting))
    cover = QRectF(
        QPointF(), svg.viewBoxF().size().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    )
    cover.moveCenter(room.center())
    shade = QColor(setting.style.sky).darker(300)
    shade.setAlphaF(_BACKDROP_SHADE)
    painter.save()
    painter.setClipRect(room)
    svg.render(painter, cover)
    painter.fillRect(room, shade)
    painter.restore()


def scene_picture(vignette: str, done: float, size: QSize, ratio: float) -> QPixmap:
    """A chapter's vignette once this share of its goal is reached, in the middle of `size`."""
    step = round(done * SCENE_STEPS)

    def paint(painter: QPainter) -> None:
        svg = _at_step(vignette, step)
        svg.render(painter, art.fitted(svg.viewBoxF().size(), QRectF(QPointF(), QSizeF(size))))

    return art.painted(f"{vignette}:{step}", size, ratio, paint)


def _at_step(vignette: str, step: int) -> QSvgRenderer:
    """A group with `data-steps="3 7"` shows from step 3 to step 7."""
    root = ElementTree.parse(resource_path("art", f"{vignette}.svg")).getroot()
    for element in root.iter():
        # QtSvg knows the elements by their bare names, not with the prefix that ElementTree would give them.
        element.tag = element.tag.rpartition("}")[2]
        if steps := element.get("data-steps"):
            first, last = map(int, steps.split())
            element.set("display", "inline" if first <= step <= last else "none")
    return QSvgRenderer(QByteArray(ElementTree.tostring(root)))
