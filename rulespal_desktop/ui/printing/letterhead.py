"""What the sheets have in common: their head, their foot, and the lines about the team."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QDate, QLocale, QRectF

from rulespal_desktop.i18n import Language, Phrase, translate
from rulespal_desktop.schattenwald.campaign.progress import Progress
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.ui.printing.canvas import CENTRE, Canvas, Text
from rulespal_desktop.ui.printing.layout import columns, inset, rows

HEAD, TEAM, FOOT = 62, 46, 10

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


def team(canvas: Canvas, rect: QRectF, profile: Profile | None, day: date) -> None:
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
    return profile.record(Record).progress if profile else Progress()


def player_names(profile: Profile | None) -> str:
    return ", ".join(filter(None, profile.seat_names)) if profile else ""


def long_date(day: date, language: Language) -> str:
    pattern = translate("Printing", "d MMMM yyyy", "a date, as QLocale writes it").to(language)
    return QLocale(language).toString(QDate(day.year, day.month, day.day), pattern)


def _bookmark(progress: Progress) -> Phrase | None:
    if progress.bookmark is None:
        return None
    green = translate("Printing", "Chapter {number}, green")
    red = translate("Printing", "Chapter {number}, red")
    return (green if progress.bookmark.won else red).format(number=progress.bookmark.chapter)
