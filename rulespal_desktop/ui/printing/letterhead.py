"""What the sheets have in common: their head, their foot and their colours."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QDate, QLocale, QRectF

from rulespal_desktop.i18n import Language, translate
from rulespal_desktop.ui.printing.canvas import CENTRE, Canvas, Text
from rulespal_desktop.ui.printing.layout import columns, rows

HEAD, FOOT = 62, 10

INDIGO, TEAL, GOLD, MEADOW = "#43377e", "#1f7f7a", "#c98f12", "#4d8a35"
PALE_INDIGO, PALE_TEAL, PALE_GOLD, PALE_MEADOW = "#f6f3ff", "#effaf7", "#fffaea", "#f4faec"


def head(canvas: Canvas, rect: QRectF, game: str, title: Text, figures: Sequence[str]) -> None:
    """The title between four figures."""
    outer_left, left, middle, right, outer_right = columns(rect, 62, 46, None, 46, 62, gap=6)
    places = (outer_left, left.adjusted(0, 16, 0, 0), right.adjusted(0, 16, 0, 0), outer_right)
    for figure, place in zip(figures, places, strict=True):
        canvas.art(figure, place)
    above, below = rows(middle, 20, None)
    canvas.line(above, game, 14, CENTRE)
    canvas.line(below, title, 33, CENTRE, bold=True)


def foot(canvas: Canvas, rect: QRectF) -> None:
    credit = translate(
        "Printing", "Printed with RulesPal Desktop, an unofficial companion with its own text and art"
    )
    canvas.line(rect, credit, 7, CENTRE)


def long_date(day: date, language: Language) -> str:
    pattern = translate("Printing", "d MMMM yyyy", "a date, as QLocale writes it").to(language)
    return QLocale(language).toString(QDate(day.year, day.month, day.day), pattern)
