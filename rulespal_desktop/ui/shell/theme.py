"""Colours and text size for the whole app, following the settings and the system while it runs."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from rulespal_desktop.ui.services.preferences import Preferences
from rulespal_desktop.ui.shell.style import install_style

Role = QPalette.ColorRole


class Colours(NamedTuple):
    window: str
    base: str
    alternate: str
    button: str
    border: str
    text: str
    quiet: str
    disabled: str
    accent: str
    on_accent: str


# Warm paper by day and a moonlit forest by night. Text on any ground reaches 4.5:1, in high contrast 7:1.
LIGHT = Colours(
    window="#f4eee2", base="#fffdf8", alternate="#ece4d2", button="#fbf7ee", border="#c4b89f",
    text="#22282e", quiet="#59606a", disabled="#989485", accent="#0f6660", on_accent="#ffffff",
)  # fmt: skip
DARK = Colours(
    window="#141b27", base="#1d2737", alternate="#273348", button="#2a374d", border="#4b5b76",
    text="#eef0f2", quiet="#b0bac9", disabled="#728098", accent="#f2c566", on_accent="#1d1a10",
)  # fmt: skip
STARK_LIGHT = Colours(
    window="#ffffff", base="#ffffff", alternate="#ececec", button="#ffffff", border="#000000",
    text="#000000", quiet="#1c1c1c", disabled="#6a6a6a", accent="#00308f", on_accent="#ffffff",
)  # fmt: skip
STARK_DARK = Colours(
    window="#000000", base="#000000", alternate="#1c1c1c", button="#101010", border="#ffffff",
    text="#ffffff", quiet="#ececec", disabled="#9a9a9a", accent="#ffe14d", on_accent="#000000",
)  # fmt: skip

_SCHEMES = {"system": Qt.ColorScheme.Unknown, "light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}
_SMALLEST_POINT_SIZE = 10


def palette_of(colours: Colours) -> QPalette:
    palette = QPalette(QColor(colours.button), QColor(colours.window))
    texts = (Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText)
    roles = (
        (colours.base, (Role.Base, Role.ToolTipBase)),
        (colours.alternate, (Role.AlternateBase,)),
        (colours.border, (Role.Mid,)),
        (colours.text, texts),
        (colours.quiet, (Role.PlaceholderText,)),
        (colours.accent, (Role.Accent, Role.Highlight, Role.Link, Role.LinkVisited)),
        (colours.on_accent, (Role.HighlightedText,)),
    )
    for colour, its_roles in roles:
        for role in its_roles:
            palette.setColor(role, QColor(colour))
    for role in (*texts, Role.Accent, Role.Highlight):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(colours.disabled))
    return palette


class Theme(QObject):
    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        # A new style brings its own font and palette, so it comes first.
        install_style(large_text=preferences.value.text_scale > 1)
        self._system_font = QApplication.font()
        self._hints = QApplication.styleHints()
        self._scheme = "system"
        self._colours: Colours | None = None
        self._text_scale: float | None = None
        self._apply()
        preferences.changed.connect(self._apply)
        self._hints.colorSchemeChanged.connect(self._apply)
        self._hints.accessibility().contrastPreferenceChanged.connect(self._apply)

    def close(self) -> None:
        """Give the system's font back, so that a later window does not scale a scaled one."""
        QApplication.setFont(self._system_font)

    def _apply(self) -> None:
        settings = self._preferences.value
        if settings.scheme != self._scheme:
            self._scheme = settings.scheme
            # For the title bar and the system's own dialogs.
            self._hints.setColorScheme(_SCHEMES[settings.scheme])
        if (colours := self._wanted_colours()) != self._colours:
            self._colours = colours
            QApplication.setPalette(palette_of(colours))
        if settings.text_scale != self._text_scale:
            self._text_scale = settings.text_scale
            install_style(large_text=settings.text_scale > 1)
            font = QFont(self._system_font)
            font.setPointSizeF(max(font.pointSizeF(), _SMALLEST_POINT_SIZE) * settings.text_scale)
            QApplication.setFont(font)

    def _wanted_colours(self) -> Colours:
        settings = self._preferences.value
        system_is_dark = self._hints.colorScheme() == Qt.ColorScheme.Dark
        dark = system_is_dark if settings.scheme == "system" else settings.scheme == "dark"
        system_is_stark = (
            self._hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast
        )
        if settings.high_contrast or system_is_stark:
            return STARK_DARK if dark else STARK_LIGHT
        return DARK if dark else LIGHT
