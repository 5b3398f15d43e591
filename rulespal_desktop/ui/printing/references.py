"""One page a game with all that is needed in the middle of play."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.koettel_alarm.printouts.score_sheet import FIGURES, draw_payout
from rulespal_desktop.ui.printing import letterhead, reminders
from rulespal_desktop.ui.printing.canvas import CENTRE, HANGING, Canvas, Text
from rulespal_desktop.ui.printing.layout import columns, grid, inset, rows, square
from rulespal_desktop.ui.printing.printout import Sheet
from rulespal_desktop.ui.printing.reminders import Reminder
from rulespal_desktop.ui.services.printout import Options

_HEADING = translate("Printing", "Rules in brief")
_TITLE = translate("Printing", "{game}: rules in brief")


@dataclass(frozen=True)
class SchattenwaldReference(Sheet):
    @property
    def title(self) -> Phrase:
        return _TITLE.format(game="Schattenwald")

    @property
    def icon(self) -> str:
        return "schattenwald/pieces/backpack"

    @property
    def has_spoilers(self) -> bool:
        return True

    def draw(self, canvas: Canvas, area: QRectF, options: Options) -> None:
        head, basics, ingredients, heading, later, foot = rows(
            inset(area, 1), letterhead.HEAD, None, 84, 16, 258, letterhead.FOOT, gap=6
        )
        figures = [f"schattenwald/animals/{name}" for name in ("squirrel", "hedgehog", "rabbit", "badger")]
        letterhead.head(canvas, head, "Schattenwald", _HEADING, figures)
        for reminder, cell in zip(reminders.SCHATTENWALD, grid(basics, 2, 3, gap=6), strict=True):
            canvas.panel(cell, letterhead.TEAL, letterhead.PALE_TEAL)
            _remind(canvas, inset(cell, 8, 6), reminder, 40, 11)
        for ingredient, cell in zip(Ingredient, grid(ingredients, 6, 2, gap=3), strict=True):
            picture, name = rows(cell, None, 11)
            canvas.art(f"schattenwald/ingredients/{ingredient}", picture)
            canvas.line(name, name_of(ingredient), 8.5, CENTRE)
        _heading(canvas, heading, translate("Printing", "Rules that come later"))
        for (milestone, reminder), cell in zip(
            reminders.LATER.items(), grid(later, 3, 5, gap=4), strict=True
        ):
            reached = options.milestones is None or milestone in options.milestones
            canvas.panel(
                cell, letterhead.INDIGO, letterhead.PALE_INDIGO if reached else "#ffffff", radius=6, width=0.7
            )
            _remind(canvas, inset(cell, 5, 3), reminder if reached else reminders.SEALED, 28, 8.5)
        letterhead.foot(canvas, foot)


@dataclass(frozen=True)
class KoettelReference(Sheet):
    @property
    def title(self) -> Phrase:
        return _TITLE.format(game="Köttel-Alarm")

    @property
    def icon(self) -> str:
        return "koettel-alarm/faces/fork"

    def draw(self, canvas: Canvas, area: QRectF, options: Options) -> None:
        head, start, die_heading, die, sweep_heading, mishaps, end_heading, end, payout, foot = rows(
            inset(area, 1), letterhead.HEAD, 104, 26, None, 26, None, 26, 34, 62, letterhead.FOOT, gap=6
        )
        letterhead.head(canvas, head, "Köttel-Alarm", _HEADING, FIGURES)
        for reminder, cell in zip(reminders.KOETTEL_START, grid(start, 2, 1, gap=7), strict=True):
            canvas.panel(cell, letterhead.MEADOW, letterhead.PALE_MEADOW)
            _remind(canvas, inset(cell, 8), reminder, 44, 12)
        _heading(canvas, die_heading, translate("Printing", "Roll once, then pass the die on"))
        _cards(canvas, die, reminders.DIE_RESULTS)
        _heading(canvas, sweep_heading, translate("Printing", "Oops! Put it right before you sweep on"))
        _cards(canvas, mishaps, reminders.MISHAPS)
        _heading(canvas, end_heading, translate("Printing", "End of a round"))
        canvas.paragraph(inset(end, 2, 0), reminders.KOETTEL_END, 11)
        draw_payout(canvas, payout)
        letterhead.foot(canvas, foot)


def _heading(canvas: Canvas, rect: QRectF, text: Text) -> None:
    canvas.line(rows(inset(rect, 2, 0), None, 16)[1], text, 14, bold=True)


def _remind(canvas: Canvas, rect: QRectF, reminder: Reminder, side: float, size: float) -> None:
    picture, words = columns(rect, side, None, gap=side / 6)
    title, text = rows(words, size * 1.55, None)
    canvas.art(reminder.art, square(picture, side))
    canvas.line(title, reminder.title, size * 1.2, bold=True)
    canvas.paragraph(text, reminder.text, size)


def _cards(canvas: Canvas, rect: QRectF, cards: tuple[Reminder, ...]) -> None:
    for reminder, cell in zip(cards, grid(rect, len(cards), 1, gap=7), strict=True):
        canvas.panel(cell, letterhead.MEADOW)
        picture, title, text = rows(inset(cell, 9), None, 20, 58, gap=3)
        canvas.art(reminder.art, picture)
        canvas.line(title, reminder.title, 13, CENTRE, bold=True)
        canvas.paragraph(text, reminder.text, 11.5, HANGING)
