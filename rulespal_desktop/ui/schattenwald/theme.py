"""The book's measures, and which of the shared colours plays which role. Pages grow with the window."""

from dataclasses import dataclass

from PySide6.QtGui import QColor, QFont, QPalette

from rulespal_desktop.ui.kit import FINGER
from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.schattenwald import paint

# Only running text follows the text size all the way: it can scroll, and rows of controls cannot.
_LARGEST_CONTROL_SCALE = 1.25


@dataclass(frozen=True)
class _Colour:
    usual: QColor
    stark: str

    def __get__(self, metrics: "Metrics", owner: type) -> QColor:
        return QColor(self.stark if metrics.high_contrast else self.usual)


@dataclass(frozen=True)
class Metrics:
    """Measures are given for a window of 1280x720."""

    scale: float = 1.0
    text_scale: float = 1.0
    high_contrast: bool = False
    reduced_motion: bool = False
    compact: bool = False
    """The pages are too small for all their words, so some leave it to the pictures."""

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def control_px(self, length: float) -> int:
        return self.px(length * min(self.text_scale, _LARGEST_CONTROL_SCALE))

    def target_px(self, length: float) -> int:
        return max(FINGER, self.control_px(length))

    def font(self, size: float, *, bold: bool = False) -> QFont:
        return display_font(self.control_px(size), bold=bold)

    def prose_font(self, size: float, *, bold: bool = False) -> QFont:
        return display_font(self.px(size * self.text_scale), bold=bold)

    paper = _Colour(paint.PARCHMENT, "#ffffff")
    card = _Colour(paint.IVORY, "#ffffff")
    """Of what lies on the paper."""
    line = _Colour(paint.TAN, "#000000")
    ink = _Colour(paint.INK, "#000000")
    quiet = _Colour(paint.SEPIA, "#1c1c1c")
    accent = _Colour(paint.VIOLET, "#24136e")
    green = _Colour(paint.MOSS, "#064d1c")
    red = _Colour(paint.WINE, "#85000f")
    gold = _Colour(paint.GOLD, paint.GOLD.name())

    def palette(self) -> QPalette:
        """For Qt's own controls."""
        palette, role = QPalette(self.card, self.paper), QPalette.ColorRole
        for colour, roles in (
            (self.ink, (role.WindowText, role.Text, role.ButtonText)),
            (self.card, (role.Base, role.Button, role.HighlightedText)),
            (self.paper, (role.Window,)),
            (self.quiet, (role.PlaceholderText,)),
            (self.accent, (role.Highlight, role.Accent)),
        ):
            for each in roles:
                palette.setColor(each, colour)
        return palette
