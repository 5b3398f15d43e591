"""What the team's sheets share: the lines about it under their head, and its stars."""

from datetime import date

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPen

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald.campaign.progress import Progress
from rulespal_desktop.schattenwald.campaign.stars import Star
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.ui.kit.painting import inset, star
from rulespal_desktop.ui.printing import letterhead
from rulespal_desktop.ui.printing.canvas import BLACK, WHITE, Canvas
from rulespal_desktop.ui.printing.layout import columns, rows
from rulespal_desktop.ui.printing.letterhead import long_date

TEAM_HEIGHT = 46
_GOLD = "#ffd03d"


def draw_frame(canvas: Canvas, area: QRectF, title: Phrase, profile: Profile, day: date) -> QRectF:
    """Head, team and foot. Returns the room between them."""
    head, team, body, foot = rows(inset(area, 1), letterhead.HEAD, TEAM_HEIGHT, None, letterhead.FOOT, gap=9)
    figures = [person.picture for person in profile.seated("schattenwald")]
    letterhead.head(canvas, head, "Schattenwald", title, figures)
    draw_team(canvas, team, profile, day)
    letterhead.foot(canvas, foot)
    return body


def draw_stars(canvas: Canvas, room: QRectF, earned: int) -> None:
    """Not the app's picture: an earned star must be solid in the outline print too."""
    fill = BLACK if canvas.outline else _GOLD
    canvas.painter.setPen(QPen(QColor(BLACK), 0.8, j=Qt.PenJoinStyle.RoundJoin))
    for place, cell in enumerate(columns(room, *[None] * len(Star))):
        canvas.painter.setBrush(QColor(fill if place < earned else WHITE))
        canvas.painter.drawPolygon(star(cell.center(), 9.5))


def draw_team(canvas: Canvas, rect: QRectF, profile: Profile | None, day: date) -> None:
    """Without a profile the lines are left for a pen."""
    upper, lower = rows(inset(rect, 2, 0), None, None, gap=4)
    name, when = columns(upper, None, 200, gap=16)
    players, bookmark, ribbon = columns(lower, None, 176, 8, gap=16)
    progress = progress_of(profile)
    canvas.entry(name, translate("Printing", "Team"), profile.name if profile else "")
    canvas.entry(when, translate("Printing", "Date"), long_date(day, canvas.language) if profile else "")
    canvas.entry(players, translate("Printing", "Players"), player_names(profile))
    canvas.entry(bookmark.adjusted(0, 0, 4, 0), translate("Printing", "Bookmark"), _bookmark(progress) or "")
    if progress.bookmark:
        side = "green" if progress.bookmark.won else "red"
        canvas.art(f"schattenwald/pieces/bookmark-{side}", ribbon.adjusted(-12, -1, 4, 2))


def progress_of(profile: Profile | None) -> Progress:
    record = profile.record(Record) if profile else Record()
    return record.tabletop.progress if record.is_only_on_paper else record.progress


def is_printed(profile: Profile) -> bool:
    """Whether its sheets are those of the boxed game."""
    return profile.record(Record).is_only_on_paper


def player_names(profile: Profile | None) -> str:
    return ", ".join(filter(None, (each.name for each in profile.seated("schattenwald")))) if profile else ""


def _bookmark(progress: Progress) -> Phrase | None:
    if progress.bookmark is None:
        return None
    green = translate("Printing", "Chapter {number}, green")
    red = translate("Printing", "Chapter {number}, red")
    return (green if progress.bookmark.won else red).format(number=progress.bookmark.chapter)
