"""Painted wood for ordinary widgets. The farm keeps its own colours in the light and the dark scheme."""

from rulespal_desktop.ui.kit.fonts import DISPLAY_FAMILY
from rulespal_desktop.ui.koettel_alarm.paints import CREAM, GRASS, INK, STRAW, WOOD

_FOCUS = "#0b57d0"


def text_size(width: int, height: int, text_scale: float) -> int:
    """In pixels. Type grows with the board; being large to begin with, it takes half of the text scale."""
    return round(max(16.0, min(width / 70, height / 39)) * (1 + text_scale) / 2)


def style_sheet(size: int) -> str:
    def em(share: float) -> str:
        return f"{max(1, round(share * size))}px"

    return f"""
    * {{ font-family: "{DISPLAY_FAMILY}"; font-size: {em(1)}; color: {INK}; outline: none;
        accent-color: {GRASS}; }}
    QLabel {{ background: transparent; }}
    QLabel[variant="title"] {{ font-size: {em(1.7)}; font-weight: bold; }}
    QLabel[variant="strong"], QLabel[variant="cell"] {{ font-size: {em(1.15)}; font-weight: bold; }}
    QLabel[variant="cell"] {{ background: {STRAW}; border-radius: {em(0.4)}; padding: 0 {em(0.5)}; }}
    QLabel[variant="key"] {{ font-size: {em(2)}; font-weight: bold; background: white; min-width: {em(3)};
        min-height: {em(2.8)}; border: {em(0.12)} solid {INK}; border-bottom-width: {em(0.4)};
        border-radius: {em(0.5)}; }}
    #board {{ background: {CREAM}; border: {em(0.2)} solid {INK}; border-radius: {em(1.1)}; }}
    #panel {{ background: {STRAW}; border-radius: {em(0.7)}; }}
    #plank {{ background: {STRAW}; border-top: {em(0.16)} solid {INK}; }}
    #heading {{ min-width: {em(6.5)}; }}
    QScrollArea, #scrim {{ border: none; background: transparent; }}
    SeatPicker, QToolTip {{ background: {CREAM}; }}
    QPushButton, QToolButton {{ background: #fffdf6; border: {em(0.12)} solid {INK};
        border-radius: {em(0.5)}; padding: {em(0.3)} {em(0.4)}; }}
    WoodButton {{ background: #f3c983; font-weight: bold; padding: {em(0.2)} {em(0.9)}; }}
    WoodButton:hover, QToolButton:hover {{ background: #ffe3ab; }}
    WoodButton:pressed {{ background: {WOOD}; }}
    WoodButton[variant="main"] {{ background: {GRASS}; color: white; }}
    WoodButton[variant="main"]:hover {{ background: #256419; }}
    WoodButton:disabled {{ background: {STRAW}; border-color: {WOOD}; color: #7a6248; }}
    QToolButton {{ border-color: {WOOD}; }}
    #give-up {{ background: #f3c983; }}
    #keep {{ background: #c9ec9b; }}
    QToolButton:checked {{ background: #c9ec9b; border-color: {INK}; }}
    QToolButton:disabled {{ background: transparent; color: #7a6248; }}
    QToolButton[variant="large"] {{ font-size: {em(1.3)}; font-weight: bold; border-color: {INK};
        min-width: {em(13)}; }}
    QToolButton[variant="tight"], QToolButton[variant="bare"] {{ padding: {em(0.16)}; }}
    QToolButton[variant="bare"] {{ background: transparent; border-color: transparent; }}
    WoodButton:focus, QToolButton:focus {{ border: {em(0.28)} solid {_FOCUS}; }}
    WoodButton:focus {{ padding: {em(0.04)} {em(0.74)}; }}
    QToolButton:focus {{ padding: {em(0.14)} {em(0.24)}; }}
    QToolButton[variant="tight"]:focus, QToolButton[variant="bare"]:focus {{ padding: 0; }}
    """
