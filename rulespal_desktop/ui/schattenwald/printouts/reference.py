"""One page with all that is needed in the middle of a chapter."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.pieces import Ingredient, SpecialRule
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.printing import letterhead, reminders
from rulespal_desktop.ui.printing.canvas import CENTRE, Canvas
from rulespal_desktop.ui.printing.layout import grid, rows
from rulespal_desktop.ui.printing.reminders import Reminder
from rulespal_desktop.ui.printing.sheet import Sheet
from rulespal_desktop.ui.services.printout import Options

BASICS = (
    Reminder(
        "schattenwald/rules/new-cards",
        translate("Reference", "Fill the boxes"),
        translate(
            "Reference",
            "Deal out all of the chapter’s cards: 2 in front, 2 in the middle, the rest at the back. "
            "Pass the boxes round, moon up, until nobody knows whose is whose.",
        ),
    ),
    Reminder(
        "schattenwald/pieces/moon",
        translate("Reference", "Look and swap"),
        translate(
            "Reference",
            "On your turn, tilt your box to search its foremost card. Talk freely, and swap boxes "
            "with anyone, as often as you like.",
        ),
    ),
    Reminder(
        "schattenwald/pieces/backpack",
        translate("Reference", "Collect or stand still"),
        translate(
            "Reference",
            "Either stand still, or draw the foremost card, discard it and put one of the ingredients on its"
            " back into your backpack.",
        ),
    ),
    Reminder(
        "schattenwald/animals/bat",
        translate("Reference", "Complete a task"),
        translate(
            "Reference",
            "After collecting, you may lay tiles on a task. All that it asks for must come from your "
            "own backpack, in one go.",
        ),
    ),
    Reminder(
        "schattenwald/pieces/bookmark-green",
        translate("Reference", "Win or lose together"),
        translate(
            "Reference",
            "You win as soon as the last task is done. You lose if the cards run out first. Read the "
            "green or the red ending.",
        ),
    ),
    Reminder(
        "schattenwald/rules/bonus",
        translate("Reference", "The bonus"),
        translate(
            "Reference",
            "After a chapter with this symbol, won or lost, each of you marks 1 leftover ingredient "
            "on the bonus page. Two players mark 2 each.",
        ),
    ),
)

_SPECIAL = {
    SpecialRule.NO_BACKPACKS: translate(
        "Reference", "There are no backpacks, so you cannot keep any ingredient."
    ),
    SpecialRule.INGREDIENT_PATH: translate(
        "Reference", "Find the ingredients in the order shown. The last one wins."
    ),
    SpecialRule.SPEAKING_FORBIDDEN: translate(
        "Reference", "After the first ingredient, each spoken word costs 1 drop."
    ),
    SpecialRule.FOG: translate(
        "Reference", "Fog sheet in front, 3 cards in the middle, the rest at the back."
    ),
    SpecialRule.OWLS: translate(
        "Reference",
        "Call the owl, then draw and keep it. Each needs 1; two players need 2 each.",
    ),
    SpecialRule.EYES_CLOSED: translate(
        "Reference", "You see only the rear of your box. The others look for you."
    ),
    SpecialRule.NECK_STIFFENING: translate(
        "Reference", "The boxes stay on the table. Touch them only to swap."
    ),
    SpecialRule.AMULET_SWAP: translate("Reference", "Before you start, every amulet goes to another player."),
    SpecialRule.DENSE_FOREST: translate("Reference", "All cards go into the back compartment."),
    SpecialRule.SPIRIT_PATH: translate(
        "Reference", "Find the spirits in order, from either end. Amulets still count."
    ),
    SpecialRule.SIMULTANEOUS: translate("Reference", "No turns: anyone may collect or swap at any time."),
}

# By the milestone of the campaign that brings each.
LATER = {
    "drops": Reminder(
        "schattenwald/rules/drops",
        translate("Reference", "Magic drops"),
        translate(
            "Reference",
            "Mistakes send drops to the X field. Owe one with none left, and you lose.",
        ),
    ),
    "spirits": Reminder(
        "schattenwald/rules/spirits",
        translate("Reference", "Forest spirits"),
        translate("Reference", "Draw one without its amulet: no ingredient, and it costs 1 drop."),
    ),
    "amulets": Reminder(
        "schattenwald/rules/amulets",
        translate("Reference", "Amulets"),
        translate(
            "Reference",
            "Each wards off one kind of spirit, for its wearer only, again and again.",
        ),
    ),
    "hourglass": Reminder(
        "schattenwald/rules/hourglass",
        translate("Reference", "Hourglass"),
        translate(
            "Reference",
            "Turning it costs 1 drop. An hourglass card with the sand gone costs 2.",
        ),
    ),
    **{
        rule.value: Reminder(f"schattenwald/rules/{rule}", name_of(rule), text)
        for rule, text in _SPECIAL.items()
    },
}

_ENVELOPE = "schattenwald/pieces/envelope"
_LATER_ROW = 52.4  # Three rules side by side, and the gap below them.


@dataclass(frozen=True)
class SchattenwaldReference(Sheet):
    title = reminders.TITLE.format(game="Schattenwald")
    icon = "schattenwald/pieces/backpack"
    has_spoilers = True

    def draw(self, canvas: Canvas, area: QRectF, options: Options) -> None:
        later = [
            rule for key, rule in LATER.items() if options.milestones is None or key in options.milestones
        ]
        if secrets := len(LATER) - len(later):
            more = translate("Reference", "Later chapters bring %n more rule(s).", "", secrets)
            later.append(Reminder(_ENVELOPE, translate("Reference", "Still a secret"), more))
        down = -(-len(later) // 3)
        # The room that secrets do not take goes to larger pictures and type.
        spare = 1 - down / 5
        head, basics, ingredients, heading, rest, foot = rows(
            inset(area, 1),
            letterhead.HEAD,
            None,
            84 + 110 * spare,
            16,
            down * _LATER_ROW - 4,
            letterhead.FOOT,
            gap=6,
        )
        figures = [f"schattenwald/animals/{name}" for name in ("squirrel", "hedgehog", "rabbit", "badger")]
        letterhead.head(canvas, head, "Schattenwald", reminders.HEADING, figures)
        for reminder, cell in zip(BASICS, grid(basics, 2, 3, gap=6), strict=True):
            canvas.panel(cell, letterhead.TEAL, letterhead.PALE_TEAL)
            reminders.draw(canvas, inset(cell, 8, 6), reminder, 40 + 20 * spare, 11 + 2.5 * spare)
        for ingredient, cell in zip(Ingredient, grid(ingredients, 6, 2, gap=3), strict=True):
            picture, name = rows(cell, None, 11 + 5 * spare)
            canvas.art(f"schattenwald/ingredients/{ingredient}", picture)
            canvas.line(name, name_of(ingredient), 8.5 + 3 * spare, CENTRE)
        reminders.heading(canvas, heading, translate("Printing", "Rules that come later"))
        for reminder, cell in zip(later, grid(rest, min(3, len(later)), down, gap=4), strict=False):
            tint = "#ffffff" if reminder.art == _ENVELOPE else letterhead.PALE_INDIGO
            canvas.panel(cell, letterhead.INDIGO, tint, radius=6, width=0.7)
            reminders.draw(canvas, inset(cell, 5, 3), reminder, 28, 8.5)
        letterhead.foot(canvas, foot)
