"""Dyes the box's art in a setting's colours. Only colours change, so the sight masks hold for all."""

import re
from collections.abc import Iterator
from functools import cache

from PySide6.QtCore import QByteArray
from PySide6.QtGui import QColor
from PySide6.QtSvg import QSvgRenderer

from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.painting import blend

_COLOUR = re.compile(r'(?<=")#[0-9a-f]{6}(?=")')
_NIGHT = QColor("#060818")
# The undyed art tells its papers apart by hue, in degrees. What is warmer than green is gilt, and stays.
_LEAF_HUES = range(120, 212)
_WOOD_HUES = range(228, 271)
# The lightness of undyed paper that becomes the setting's colour itself.
_LEAF_TONE, _WOOD_TONE, _ACCENT_TONE = 0.27, 0.2, 0.33
# From here on it is a cut edge in the setting's light.
_RIM_TONE = 0.86


def dyed(name: str, setting: Setting, haze: float = 0) -> QSvgRenderer:
    """A picture under resources/art in the setting's papers, behind this much haze."""
    return _dyed(art.source(name), setting, haze)


def dyed_sheets(name: str, setting: Setting, haze: float) -> Iterator[QSvgRenderer]:
    """A frame's sheets of paper, from the back, each as a picture of its own."""
    head, *sheets = art.source(name).removesuffix("</svg>\n").split("<defs>")
    return (_dyed(f"{head}<defs>{sheet}</svg>", setting, haze) for sheet in sheets)


def _dyed(svg: str, setting: Setting, haze: float) -> QSvgRenderer:
    return QSvgRenderer(QByteArray(_COLOUR.sub(lambda found: _dye(found[0], setting, haze), svg).encode()))


@cache
def _dye(colour: str, setting: Setting, haze: float) -> str:
    style, undyed = setting.style, QColor(colour)
    hue, lightness = undyed.hslHue(), undyed.lightnessF()
    if hue < _LEAF_HUES.start:
        return colour
    if hue in _LEAF_HUES:
        paper, tone = style.leaf, _LEAF_TONE
    else:
        paper, tone = (style.wood, _WOOD_TONE) if hue in _WOOD_HUES else (style.accent, _ACCENT_TONE)
    if lightness < tone:
        shade = blend(_NIGHT, paper, lightness / tone)
    else:
        shade = blend(paper, style.light, min(1, (lightness - tone) / (_RIM_TONE - tone)))
    return blend(shade, style.haze, haze).name()
