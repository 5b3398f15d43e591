"""The display font that we ship, for titles, stories and the games."""

from PySide6.QtGui import QFont, QFontDatabase

from rulespal_desktop.resources import resource_path

DISPLAY_FAMILY = "Averia Serif Libre"


def load_fonts() -> None:
    for path in sorted(resource_path("fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))


def display_font(pixels: float, *, bold: bool = False) -> QFont:
    font = QFont(DISPLAY_FAMILY)
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font
