"""The diploma that a team earns with the last chapter of a rank."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QLineF, QRectF, QSizeF

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.campaign.loading import pack_of
from rulespal_desktop.schattenwald.campaign.pack import Chapter, Pack, Rank
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.printing import letterhead
from rulespal_desktop.ui.printing.canvas import CENTRE, Canvas, Text
from rulespal_desktop.ui.printing.layout import columns, rows
from rulespal_desktop.ui.printing.sheet import one_page
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.printouts.team import is_printed, player_names, progress_of
from rulespal_desktop.ui.services.printout import Options, Page, Printout

# What a team may call itself once it has finished a rank.
_DEGREES = {
    Rank.APPRENTICE: translate("Printing", "Sorcerers"),
    Rank.SORCERER: translate("Printing", "Masters of Magic"),
}
_CORNERS = ("feather", "branch", "crystal", "mushroom")


@dataclass(frozen=True)
class Diploma(Printout):
    profile: Profile
    rank: Rank

    @property
    def title(self) -> Phrase:
        return translate("Printing", "Diploma: {degree}").format(degree=_DEGREES[self.rank])

    icon = "schattenwald/ingredients/branch"

    def pages(self, room: QSizeF, options: Options) -> list[Page]:
        pack = pack_of(self.profile.record(Record))
        return one_page(partial(self._draw, pack), room, options)

    def _draw(self, pack: Pack, canvas: Canvas, area: QRectF, options: Options) -> None:
        border, foot = rows(inset(area, 2), None, letterhead.FOOT, gap=6)
        _border(canvas, border)
        letterhead.foot(canvas, foot)
        school, title, picture, intro, team, players, degree, praise, signatures = rows(
            inset(border, 62, 34), 20, 58, None, 24, 36, 22, 46, 66, 72, gap=4
        )
        canvas.line(school, translate("Printing", "The Schattenwald School of Magic"), 15, CENTRE)
        canvas.line(title, translate("Printing", "Diploma"), 50, CENTRE, bold=True)
        canvas.art(pictures.ending(True, _last_chapter(pack, self.rank)), inset(picture, 0, 6))
        canvas.line(intro, translate("Printing", "awarded to"), 13, CENTRE)
        canvas.line(team, self.profile.name, 28, CENTRE, bold=True)
        if names := player_names(self.profile):
            canvas.line(players, names, 16, CENTRE)
        else:
            canvas.rule(QLineF(players.bottomLeft(), players.bottomRight()))
        ribbon = inset(degree, 70, 0).adjusted(0, 10, 0, 0)
        canvas.panel(ribbon, letterhead.GOLD, "#ffefb3", radius=18, width=1.6)
        canvas.line(ribbon, _DEGREES[self.rank], 21, CENTRE, bold=True)
        canvas.paragraph(praise, pack.diplomas.get(self.rank, ""), 13, CENTRE)
        left, seal, right = columns(inset(signatures, 14, 0), None, 70, None, gap=22)
        canvas.art("schattenwald/animals/owl", seal)
        _signed(
            canvas, left, letterhead.long_date(options.day, canvas.language), translate("Printing", "Date")
        )
        _signed(canvas, right, "", translate("Printing", "Witnessed by"))


def earned_diplomas(profile: Profile) -> list[Diploma]:
    """Diplomas tell of our own story, so a team with the printed game gets none."""
    if is_printed(profile):
        return []
    pack, progress = pack_of(profile.record(Record)), progress_of(profile)
    finals = filter(pack.ends_rank, pack.chapters)
    return [Diploma(profile, chapter.rank) for chapter in finals if progress.has_won(chapter)]


def _last_chapter(pack: Pack, rank: Rank) -> Chapter:
    return next((chapter for chapter in reversed(pack.chapters) if chapter.rank is rank), pack.chapters[-1])


def _border(canvas: Canvas, rect: QRectF) -> None:
    canvas.panel(rect, letterhead.INDIGO, letterhead.PALE_GOLD, radius=16, width=3)
    canvas.panel(inset(rect, 7), letterhead.GOLD, radius=11, width=1.4)
    top, _, bottom = rows(inset(rect, 16), 44, None, 44)
    corners = [corner for edge in (top, bottom) for corner in columns(edge, 44, None, 44)[::2]]
    for ingredient, corner in zip(_CORNERS, corners, strict=True):
        canvas.art(f"schattenwald/ingredients/{ingredient}", corner)


def _signed(canvas: Canvas, rect: QRectF, entry: str, label: Text) -> None:
    _, written, caption = rows(rect, None, 20, 20)
    canvas.line(written, entry, 13, CENTRE)
    canvas.rule(QLineF(written.bottomLeft(), written.bottomRight()))
    canvas.line(caption, label, 9, CENTRE)
