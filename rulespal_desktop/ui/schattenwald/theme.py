"""Ink, paper and measures. Every page is parchment in either colour scheme, and grows with the window."""

from dataclasses import dataclass

from PySide6.QtGui import QColor, QFont, QPalette

from rulespal_desktop.ui.kit.fonts import display_font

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
        return self._colour("#f6ebcf", "#ffffff")

    @property
    def card(self) -> QColor:
        """Of what lies on the paper."""
        return self._colour("#fffaea", "#ffffff")

    @property
    def line(self) -> QColor:
        return self._colour("#c2a873", "#000000")

    @property
    def ink(self) -> QColor:
        return self._colour("#2d2340", "#000000")

    @property
    def quiet(self) -> QColor:
        return self._colour("#66533b", "#1c1c1c")

    @property
    def accent(self) -> QColor:
        return self._colour("#4a3a8c", "#24136e")

    @property
    def green(self) -> QColor:
        return self._colour("#1f6b38", "#064d1c")

    @property
    def red(self) -> QColor:
        return self._colour("#a8232f", "#85000f")

    @property
    def gold(self) -> QColor:
        return QColor("#f7cf5c")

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

    def _colour(self, usual: str, stark: str) -> QColor:
        return QColor(stark if self.high_contrast else usual)
