"""The bonus page, as a keepsake that can be carried on by pen."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.campaign.bonus_page import SECTIONS, BonusPage
from rulespal_desktop.schattenwald.pieces import Ingredient, Perk
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.printing import letterhead
from rulespal_desktop.ui.printing.canvas import CENTRE, LEFT, Canvas
from rulespal_desktop.ui.printing.layout import columns, grid, rows, square
from rulespal_desktop.ui.printing.sheet import Sheet
from rulespal_desktop.ui.schattenwald.printouts.team import TEAM_HEIGHT, draw_team, is_printed, progress_of
from rulespal_desktop.ui.services.printout import Options

_FIGURES = [f"schattenwald/animals/{name}" for name in ("owl", "mouse", "frog", "fox")]
_COLOURS = (
    (letterhead.TEAL, letterhead.PALE_TEAL),
    (letterhead.INDIGO, letterhead.PALE_INDIGO),
    (letterhead.GOLD, letterhead.PALE_GOLD),
)


@dataclass(frozen=True)
class BonusSheet(Sheet):
    profile: Profile | None = None
    """None gives the blank sheet."""

    @property
    def title(self) -> Phrase:
        return (
            translate("Printing", "Bonus page") if self.profile else translate("Printing", "Blank bonus page")
        )

    @property
    def icon(self) -> str:
        return "schattenwald/rules/bonus" if self.profile else "schattenwald/pieces/bonus-envelope"

    def draw(self, canvas: Canvas, area: QRectF, options: Options) -> None:
        page = progress_of(self.profile).bonus_page
        head, team, *sections, envelopes, foot = rows(
            inset(area, 1), letterhead.HEAD, TEAM_HEIGHT, *[None] * SECTIONS, 58, letterhead.FOOT, gap=7
        )
        letterhead.head(canvas, head, "Schattenwald", translate("Printing", "Bonus page"), _FIGURES)
        draw_team(canvas, team, self.profile, options.day)
        for section, rect in enumerate(sections):
            self._section(canvas, rect, page, section)
        self._envelopes(canvas, envelopes, page)
        letterhead.foot(canvas, foot)

    def _section(self, canvas: Canvas, rect: QRectF, page: BonusPage, section: int) -> None:
        canvas.panel(rect, *_COLOURS[section], width=1.4)
        heading, cells = rows(rect.adjusted(6, 3, -6, -6), 25, None, gap=1)
        name, missing = columns(inset(heading, 3, 0), 88, None)
        canvas.line(name, translate("Printing", "Section {number}").format(number=section + 1), 14, bold=True)
        if self.profile:
            canvas.paragraph(missing, _still_missing(page.missing(section)), 8.5, LEFT)
        for ingredient, cell in zip(Ingredient, grid(cells, 6, 2, gap=3), strict=True):
            canvas.panel(cell, _COLOURS[section][0], radius=6, width=0.3)
            upper, label = rows(inset(cell, 2, 3), None, 12)
            _, picture, box, _ = columns(upper, None, min(46, upper.height()), 24, None, gap=1)
            canvas.art(f"schattenwald/ingredients/{ingredient}", picture)
            canvas.tick_box(square(box.adjusted(0, 12, 0, 0), 17), page.is_marked(section, ingredient))
            canvas.line(label, name_of(ingredient), 8.5, CENTRE)

    def _envelopes(self, canvas: Canvas, rect: QRectF, page: BonusPage) -> None:
        hint, cells = rows(rect, 14, None, gap=3)
        rule = translate("Printing", "Each full section opens the next bonus envelope.")
        canvas.line(hint, rule, 10, CENTRE)
        for number, (perk, cell) in enumerate(zip(Perk, grid(cells, len(Perk), 1, gap=7), strict=True), 1):
            is_open = perk in page.perks
            # The printed game's envelopes hold something other than our perks.
            shows_perk = is_open and self.profile is not None and not is_printed(self.profile)
            piece = "pieces/envelope-open" if is_open else "pieces/bonus-envelope"
            canvas.panel(cell, letterhead.INDIGO)
            picture, words, box = columns(inset(cell, 7, 4), 33, None, 20, gap=5)
            upper, lower = rows(inset(words, 0, 3), None, None)
            canvas.art(f"schattenwald/perks/{perk}" if shows_perk else f"schattenwald/{piece}", picture)
            name = translate("Printing", "Bonus envelope {number}").format(number=number)
            canvas.line(upper if self.profile else words, name, 10, bold=True)
            if shows_perk:
                canvas.line(lower, translate("Printing", "Open: {perk}").format(perk=name_of(perk)), 9)
            elif self.profile:
                state = translate("Printing", "Open") if is_open else translate("Printing", "Still sealed")
                canvas.line(lower, state, 9)
            canvas.tick_box(square(box, 17), is_open)


def _still_missing(missing: tuple[Ingredient, ...]) -> Phrase:
    if not missing:
        return translate("Printing", "Complete!")
    if len(missing) == len(Ingredient):
        return translate("Printing", "Still missing: all twelve")
    return translate("Printing", "Still missing: {ingredients}").format(
        ingredients=tuple(map(name_of, missing))
    )
