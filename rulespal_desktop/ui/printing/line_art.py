"""Our art as a colouring book would print it: black lines round white shapes."""

from functools import lru_cache
from xml.etree import ElementTree

from PySide6.QtCore import QByteArray
from PySide6.QtGui import QColor
from PySide6.QtSvg import QSvgRenderer

from rulespal_desktop.ui.kit import art

_SHAPES = {"path", "rect", "circle", "ellipse", "polygon", "polyline", "line"}
_INHERITED = {"fill": "black", "stroke": "none", "stroke-width": "1", "fill-opacity": "1", "opacity": "1"}
# Only eyes, noses and the like are darker than this, and they stay filled.
_INK_BRIGHTNESS = 0.28
_THIN, _THICK = 0.8, 1.7
# A wider stroke is a limb or a handle: a light one on a dark one, which leaves two lines.
_WIDEST_LINE = 4


@lru_cache(maxsize=64)
def line_art(name: str) -> QSvgRenderer:
    root = ElementTree.fromstring(art.source(name))
    _redraw(root, _INHERITED)
    return QSvgRenderer(QByteArray(ElementTree.tostring(root)))


def _redraw(group: ElementTree.Element, inherited: dict[str, str]) -> None:
    for element in list(group):
        style = {key: element.get(key, value) for key, value in inherited.items()}
        if element.get("class") == "tone" or float(style["opacity"]) * float(style["fill-opacity"]) < 1:
            group.remove(element)
            continue
        _redraw(element, style)
        if element.tag in _SHAPES:
            _ink(element, style)


def _ink(shape: ElementTree.Element, style: dict[str, str]) -> None:
    width = _THIN if style["stroke"] == "none" else float(style["stroke-width"])
    if style["fill"] != "none":
        shape.set("fill", _black_or_white(style["fill"]))
    elif width > _WIDEST_LINE:
        shape.set("stroke", _black_or_white(style["stroke"]))
        return
    shape.set("stroke", "black")
    shape.set("stroke-width", str(min(width, _THICK)))


def _black_or_white(paint: str) -> str:
    colour = QColor.fromString(paint)
    return "black" if colour.isValid() and colour.valueF() < _INK_BRIGHTNESS else "white"
