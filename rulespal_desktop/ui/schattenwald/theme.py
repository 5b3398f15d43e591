"""The book's measures, and which of the shared colours plays which role. Pages grow with the window."""

from dataclasses import dataclass

from PySide6.QtGui import QColor, QFont, QPalette

from rulespal_desktop.ui.kit.fonts import display_font
from rulespal_desktop.ui.schattenwald import paint

# Only running text follows the text size all the way: it can scroll, and rows of controls cannot.
_LARGEST_CONTROL_SCALE = 1.25


@dataclass(frozen=True)
class Metrics:
    """Measures are given for a window of 1280x720."""

    scale: float = 1.0
    text_scale: float = 1.0
    high_contrast: bool = False
    reduced_motion: bool = False

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def control_px(self, length: float) -> int:
        return self.px(length * min(self.text_scale, _LARGEST_CONTROL_SCALE))

    def font(self, size: float, *, bold: bool = False) -> QFont:
        return display_font(self.control_px(size), bold=bold)

    def prose_font(self, size: float, *, bold: bool = False) -> QFont:
        return display_font(self.px(size * self.text_scale), bold=bold)

    @property
    def paper(self) -> QColor:
        return self._colour(paint.PARCHMENT, "#ffffff")

    @property
    def card(self) -> QColor:
        """Of what lies on the paper."""
        return self._colour(paint.IVORY, "#ffffff")

    @property
    def line(self) -> QColor:
        return self._colour(paint.TAN, "#000000")

    @property
    def ink(self) -> QColor:
        return self._colour(paint.INK, "#000000")

    @property
    def quiet(self) -> QColor:
        return self._colour(paint.SEPIA, "#1c1c1c")

    @property
    def accent(self) -> QColor:
        return self._colour(paint.VIOLET, "#24136e")

    @property
    def green(self) -> QColor:
        return self._colour(paint.MOSS, "#064d1c")

    @property
    def red(self) -> QColor:
        return self._colour(paint.WINE, "#85000f")

    @property
    def gold(self) -> QColor:
        return QColor(paint.GOLD)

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

    def _colour(self, usual: QColor, stark: str) -> QColor:
        return QColor(stark) if self.high_contrast else QColor(usual)
