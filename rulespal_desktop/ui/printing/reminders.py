"""What the games' sheets of rules in brief are made of."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.printing.canvas import Canvas, Text
from rulespal_desktop.ui.printing.layout import columns, rows, square

HEADING = translate("Printing", "Rules in brief")
TITLE = translate("Printing", "{game}: rules in brief")


class Reminder(NamedTuple):
    art: str
    title: Phrase
    text: Phrase


def heading(canvas: Canvas, rect: QRectF, text: Text) -> None:
    canvas.line(rows(inset(rect, 2, 0), None, 16)[1], text, 14, bold=True)


def draw(canvas: Canvas, rect: QRectF, reminder: Reminder, side: float, size: float) -> None:
    picture, words = columns(rect, side, None, gap=side / 6)
    title, text = rows(words, size * 1.55, None)
    canvas.art(reminder.art, square(picture, side))
    canvas.line(title, reminder.title, size * 1.2, bold=True)
    canvas.paragraph(text, reminder.text, size)
