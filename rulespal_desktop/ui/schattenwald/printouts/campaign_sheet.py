"""The campaign at a glance: every chapter, with its stars and its best result."""

import math
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QLineF, QRectF, QSizeF

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack, pack_of
from rulespal_desktop.schattenwald.campaign.pack import Chapter, Pack
from rulespal_desktop.schattenwald.campaign.progress import Progress
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.printing import letterhead
from rulespal_desktop.ui.printing.canvas import CENTRE, Canvas
from rulespal_desktop.ui.printing.layout import columns, grid, rows, square
from rulespal_desktop.ui.printing.sheet import one_page
from rulespal_desktop.ui.schattenwald.printouts.free_play import free_play_pages
from rulespal_desktop.ui.schattenwald.printouts.team import draw_frame, draw_stars, is_printed, progress_of
from rulespal_desktop.ui.services.printout import Options, Page, Printout

_USUAL_CHAPTERS = 18


@dataclass(frozen=True)
class CampaignSheet(Printout):
    profile: Profile

    title = translate("Printing", "Campaign sheet")
    icon = "schattenwald/pieces/bookmark-green"

    @property
    def has_spoilers(self) -> bool:
        return not is_printed(self.profile)

    def pages(self, room: QSizeF, options: Options) -> list[Page]:
        if is_printed(self.profile):
            return one_page(partial(self._draw, bundled_pack()), room, options)
        pack = pack_of(self.profile.record(Record))
        campaign = one_page(partial(self._draw, pack), room, options)
        return campaign + free_play_pages(self.profile, pack, room, options)

    def _draw(self, pack: Pack, canvas: Canvas, area: QRectF, options: Options) -> None:
        printed = is_printed(self.profile)
        progress = progress_of(self.profile)
        body = draw_frame(canvas, area, translate("Printing", "Our adventure"), self.profile, options.day)
        # A longer campaign gets more, smaller cards of the same shape.
        shrink = math.sqrt(max(1, len(pack.chapters) / _USUAL_CHAPTERS))
        across, down = math.ceil(3 * shrink), math.ceil(6 * shrink)
        for chapter, cell in zip(pack.chapters, grid(body, across, down, gap=6 / shrink), strict=False):
            scale = min(3 / across, 6 / down)
            canvas.painter.save()
            canvas.painter.translate(cell.topLeft())
            canvas.painter.scale(scale, scale)
            card = QRectF(0, 0, cell.width() / scale, cell.height() / scale)
            # The printed game has chapters of its own, so ours are not named on its sheet.
            told = not printed and (options.milestones is None or progress.may_read(chapter))
            _chapter(canvas, card, chapter, progress, told=told, starred=not printed)
            canvas.painter.restore()


def _chapter(
    canvas: Canvas, card: QRectF, chapter: Chapter, progress: Progress, *, told: bool, starred: bool
) -> None:
    won = progress.has_won(chapter)
    canvas.panel(
        card, letterhead.TEAL if won else letterhead.INDIGO, letterhead.PALE_TEAL if won else "#ffffff"
    )
    upper, lower = rows(inset(card, 7, 6), None, 17, gap=2)
    picture, side = columns(upper, 84, None, gap=6)
    heading, box = rows(side, 16, None)
    if told and chapter.picture:
        canvas.art(f"schattenwald/vignettes/{chapter.picture:02}", picture)
    else:
        canvas.art(f"schattenwald/pieces/{'envelope-open' if won else 'envelope'}", inset(picture, 6))
    name = translate("Printing", "Chapter {number}").format(number=chapter.number)
    canvas.line(heading, name, 12, CENTRE, bold=True)
    box, left, tries = rows(box, None, 11, 11)
    if starred:
        draw_stars(canvas, box, len(progress.stars(chapter)))
    else:
        canvas.tick_box(square(box, 20), won)
    if starred and (best := progress.best(chapter)) and best.seats:
        canvas.line(left, translate("Printing", "%n card(s) left", "", best.cards_left), 8, CENTRE)
    tally = progress.tally(chapter.number)
    if count := tally.wins + tally.losses:
        canvas.line(tries, translate("Printing", "%n try(s)", "", count), 8, CENTRE)
    if told:
        canvas.line(lower, chapter.words.title, 10, CENTRE)
    else:
        canvas.rule(QLineF(lower.bottomLeft(), lower.bottomRight()))
