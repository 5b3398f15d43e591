"""Painted wood for ordinary widgets. The farm keeps its own colours in the light and the dark scheme."""

from rulespal_desktop.resources import resource_path
from rulespal_desktop.ui.kit.fonts import DISPLAY_FAMILY
from rulespal_desktop.ui.koettel_alarm.paints import CREAM, GRASS, INK, STRAW, WOOD

_FOCUS = "#0b57d0"


def text_size(width: int, height: int, text_scale: float) -> int:
    """In pixels. Type grows with the board; being large to begin with, it takes half of the text scale."""
    return round(max(16.0, min(width / 70, height / 39)) * (1 + text_scale) / 2)


def style_sheet(size: int) -> str:
    def em(share: float) -> str:
        return f"{max(1, round(share * size))}px"

    def sign(name: str) -> str:
        return f'url("{resource_path("art", "koettel-alarm", "signs", f"{name}.svg").as_posix()}")'

    return f"""
    * {{ font-family: "{DISPLAY_FAMILY}"; font-size: {em(1)}; color: {INK}; outline: none; }}
    QLabel, QCheckBox {{ background: transparent; }}
    QLabel[variant="title"] {{ font-size: {em(2)}; font-weight: bold; }}
    QLabel[variant="strong"] {{ font-size: {em(1.15)}; font-weight: bold; }}
    #board {{ background: {CREAM}; border: {em(0.2)} solid {INK}; border-radius: {em(1.1)}; }}
    #panel {{ background: {STRAW}; border-radius: {em(0.7)}; }}
    #plank {{ background: {STRAW}; border-top: {em(0.16)} solid {INK}; }}
    #plank QPushButton {{ padding: {em(0.2)} {em(1)}; }}
    #heading {{ min-width: {em(7)}; }}
    QScrollArea, #scrim {{ border: none; background: transparent; }}
    QPushButton, QToolButton, QComboBox {{ background: #fffdf6; border: {em(0.12)} solid {INK};
        border-radius: {em(0.5)}; padding: {em(0.3)} {em(0.6)}; }}
    QPushButton {{ background: #f3c983; font-weight: bold; padding: {em(0.45)} {em(1)}; }}
    QPushButton:hover, QToolButton:hover, QComboBox:hover {{ background: #ffe3ab; }}
    QPushButton:pressed {{ background: {WOOD}; }}
    QPushButton[variant="main"] {{ background: {GRASS}; color: white; }}
    QPushButton[variant="main"]:hover {{ background: #256419; }}
    QToolButton {{ border-color: {WOOD}; }}
    QToolButton:checked {{ background: #c9ec9b; border-color: {INK}; font-weight: bold; }}
    QToolButton[variant="bare"] {{ background: transparent; border-color: transparent; padding: 0; }}
    QPushButton:focus, QToolButton:focus, QComboBox:focus {{ border: {em(0.28)} solid {_FOCUS}; }}
    QToolButton:focus, QComboBox:focus {{ padding: {em(0.14)} {em(0.44)}; }}
    QToolButton[variant="bare"]:focus {{ padding: 0; }}
    QPushButton:focus {{ padding: {em(0.29)} {em(0.84)}; }}
    QComboBox {{ combobox-popup: 0; }}
    QComboBox:disabled {{ background: transparent; border-color: {WOOD}; color: #7a6248; }}
    QComboBox::drop-down {{ border: none; width: {em(1.4)}; }}
    QComboBox::down-arrow {{ image: {sign("chevron")}; width: {em(0.8)}; height: {em(0.8)}; }}
    QComboBox QAbstractItemView {{ background: {CREAM}; selection-background-color: {GRASS};
        selection-color: white; }}
    QCheckBox {{ spacing: {em(0.5)}; }}
    QCheckBox::indicator {{ width: {em(1)}; height: {em(1)}; background: #fffdf6;
        border: {em(0.12)} solid {INK}; border-radius: {em(0.25)}; }}
    QCheckBox {{ border: {em(0.16)} solid transparent; border-radius: {em(0.4)}; }}
    QCheckBox:focus {{ border-color: {_FOCUS}; }}
    QCheckBox::indicator:checked {{ background: #c9ec9b; image: {sign("tick")}; }}
    """
