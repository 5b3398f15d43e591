"""The pages behind the campaign sheet: the best win of each mix in free play."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSizeF

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.campaign.free_play import Mix, MixResult
from rulespal_desktop.schattenwald.campaign.novelties import LastingRule, Topic
from rulespal_desktop.schattenwald.campaign.pack import Pack
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.printing import letterhead
from rulespal_desktop.ui.printing.canvas import CENTRE, WHITE, Canvas
from rulespal_desktop.ui.printing.layout import columns, grid, rows
from rulespal_desktop.ui.printing.sheet import one_page
from rulespal_desktop.ui.schattenwald.explanations import explanation
from rulespal_desktop.ui.schattenwald.printouts.team import draw_frame, draw_stars
from rulespal_desktop.ui.services.printout import Options, Page

_ON_A_PAGE = 12


def free_play_pages(profile: Profile, pack: Pack, room: QSizeF, options: Options) -> list[Page]:
    """None before the first win. What the team has played is no secret from it."""
    bests = sorted(profile.record(Record).campaign.free_bests, key=lambda best: best.mix.chapter)
    shares = (bests[start : start + _ON_A_PAGE] for start in range(0, len(bests), _ON_A_PAGE))
    return [
        page for share in shares for page in one_page(partial(_draw, profile, pack, share), room, options)
    ]


def _draw(
    profile: Profile, pack: Pack, bests: Sequence[MixResult], canvas: Canvas, area: QRectF, options: Options
) -> None:
    body = draw_frame(canvas, area, translate("Printing", "Our best in free play"), profile, options.day)
    for best, line in zip(bests, grid(body, 1, _ON_A_PAGE, gap=4), strict=False):
        chapter, score = best.mix.chapter_in(pack), best.score
        canvas.panel(line, letterhead.INDIGO, WHITE)
        picture, words, stars, facts = columns(inset(line, 6, 4), 56, None, 66, 92, gap=8)
        if chapter.picture:
            canvas.art(f"schattenwald/vignettes/{chapter.picture:02}", picture)
        title, rules = rows(words, 16, None)
        canvas.line(title, f"{chapter.number}  {canvas.say(chapter.words.title)}", 11, bold=True)
        canvas.paragraph(rules, _rules_of(best.mix, canvas), 8.5)
        draw_stars(canvas, stars, len(score.stars))
        left, seats = rows(inset(facts, 0, 4), None, None)
        canvas.line(left, translate("Printing", "%n card(s) left", "", score.cards_left), 9, CENTRE)
        canvas.line(seats, translate("Printing", "{seats} seats").format(seats=score.seats), 9, CENTRE)


def _rules_of(mix: Mix, canvas: Canvas) -> str:
    topics: tuple[Topic, ...] = (*mix.rules, *([LastingRule.HOURGLASS] if mix.hourglass else []))
    names = ", ".join(canvas.say(explanation(topic).title) for topic in topics)
    return names or canvas.say(translate("Printing", "No special rules"))
