"""One page with all that is needed in the middle of a game."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from rulespal_desktop.i18n import translate
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.koettel_alarm.printouts.score_sheet import FIGURES, ScoreSheet, draw_payout
from rulespal_desktop.ui.printing import letterhead, reminders
from rulespal_desktop.ui.printing.canvas import CENTRE, HANGING, Canvas
from rulespal_desktop.ui.printing.layout import grid, rows
from rulespal_desktop.ui.printing.reminders import Reminder
from rulespal_desktop.ui.printing.sheet import Sheet
from rulespal_desktop.ui.services.printout import Options, Printout

START = (
    Reminder(
        "koettel-alarm/figures/dogs",
        translate("Reference", "Set up"),
        translate(
            "Reference",
            "Cover the hole and scatter all 48 droppings, none close to it. Stand the 3 figures in "
            "their slots. Everyone picks a colour.",
        ),
    ),
    Reminder(
        "koettel-alarm/token",
        translate("Reference", "The goal"),
        translate(
            "Reference",
            "Clear your own colour off the meadow. The youngest rolls first. Whoever has the most "
            "tokens after two rounds wins.",
        ),
    ),
)

DIE_RESULTS = (
    Reminder(
        "koettel-alarm/faces/blue",
        translate("Reference", "Another colour"),
        translate("Reference", "Bad luck: nothing happens."),
    ),
    Reminder(
        "koettel-alarm/faces/red",
        translate("Reference", "Your colour"),
        translate("Reference", "Take one of your droppings off the meadow."),
    ),
    Reminder(
        "koettel-alarm/faces/fork",
        translate("Reference", "The pitchfork"),
        translate(
            "Reference",
            "Shout “Droppings Panic!”, pass the die and sweep droppings into the hole, until someone "
            "else rolls the pitchfork.",
        ),
    ),
)

MISHAPS = (
    Reminder(
        "koettel-alarm/figures/goat",
        translate("Reference", "A figure shifts or falls"),
        translate("Reference", "Stand it up in its slot again."),
    ),
    Reminder(
        "koettel-alarm/droppings/red",
        translate("Reference", "Yours goes over the edge"),
        translate("Reference", "Put it back in any corner of the meadow."),
    ),
    Reminder(
        "koettel-alarm/droppings/blue",
        translate("Reference", "A rival’s goes over the edge"),
        translate("Reference", "Put it in the hole. Its owner says thank you!"),
    ),
)

END = translate(
    "Reference",
    "When your colour is gone, call “I’m done!”. The round ends at once, and everyone counts "
    "their own droppings on the meadow:",
)


@dataclass(frozen=True)
class KoettelReference(Sheet):
    title = reminders.TITLE.format(game="Köttel-Alarm")
    icon = "koettel-alarm/faces/fork"

    def draw(self, canvas: Canvas, area: QRectF, options: Options) -> None:
        head, start, die_heading, die, sweep_heading, mishaps, end_heading, end, payout, foot = rows(
            inset(area, 1), letterhead.HEAD, 104, 26, None, 26, None, 26, 34, 62, letterhead.FOOT, gap=6
        )
        letterhead.head(canvas, head, "Köttel-Alarm", reminders.HEADING, FIGURES)
        for reminder, cell in zip(START, grid(start, 2, 1, gap=7), strict=True):
            canvas.panel(cell, letterhead.MEADOW, letterhead.PALE_MEADOW)
            reminders.draw(canvas, inset(cell, 8), reminder, 44, 12)
        reminders.heading(canvas, die_heading, translate("Printing", "Roll once, then pass the die on"))
        _cards(canvas, die, DIE_RESULTS)
        reminders.heading(
            canvas, sweep_heading, translate("Printing", "Oops! Put it right before you sweep on")
        )
        _cards(canvas, mishaps, MISHAPS)
        reminders.heading(canvas, end_heading, translate("Printing", "End of a round"))
        canvas.paragraph(inset(end, 2, 0), END, 11)
        draw_payout(canvas, payout)
        letterhead.foot(canvas, foot)


def printouts(profile: Profile) -> list[Printout]:
    return [KoettelReference(), ScoreSheet()]


def _cards(canvas: Canvas, rect: QRectF, cards: tuple[Reminder, ...]) -> None:
    for reminder, cell in zip(cards, grid(rect, len(cards), 1, gap=7), strict=True):
        canvas.panel(cell, letterhead.MEADOW)
        picture, title, text = rows(inset(cell, 9), None, 20, 58, gap=3)
        canvas.art(reminder.art, picture)
        canvas.line(title, reminder.title, 13, CENTRE, bold=True)
        canvas.paragraph(text, reminder.text, 11.5, HANGING)
