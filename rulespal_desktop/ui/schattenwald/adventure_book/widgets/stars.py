"""What a chapter's stars take, the stars of a win, and the best result."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QBoxLayout, QWidget

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.campaign.novelties import LastingRule
from rulespal_desktop.schattenwald.campaign.pack import Chapter
from rulespal_desktop.schattenwald.campaign.stars import Score, Star, star_goal, star_name
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.layouts import add
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.kit.trail.stars import HOLLOW_STAR, STAR, StarRow
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.theme import Metrics

_CARDS = pictures.of(LastingRule.NEW_CARDS)


def star_goals(metrics: Metrics, chapter: Chapter, best: Score | None, *, worded: bool) -> QBoxLayout:
    """A slip for each star. Unless `worded`, the words are only its tooltip."""
    line = elements.row(metrics.px(4))
    for star in Star:
        earned = best is not None and star in best.stars
        goal = say(star_goal(star, chapter))
        content = elements.column(0, elements.row(0, None, _signs(metrics, star, chapter, earned), None))
        if worded:
            add(content, (elements.label(goal, metrics.font(12), metrics.ink, centred=True), 1))
        slip = elements.PaperSlip(metrics, content, metrics.green if earned else None)
        told = translate("Book", "{star}, earned: {goal}") if earned else translate("Book", "{star}: {goal}")
        slip.setObjectName(f"star-{star}")
        slip.setAccessibleName(say(told.format(star=star_name(star), goal=goal)))
        slip.setToolTip(plain_tooltip(slip.accessibleName()))
        line.addWidget(slip, 3 + list(Star).index(star))
    return line


def best_result(metrics: Metrics, best: Score | None, *, with_stars: bool = False) -> QBoxLayout:
    """Empty if no more is known than that the chapter was won."""
    line = elements.row(metrics.px(3))
    if best is None or not best.seats:
        return line
    caption = QCoreApplication.translate("Book", "Your best:")
    add(line, None, elements.label(caption, metrics.font(14), metrics.quiet, wrap=False), metrics.px(6))
    if with_stars:
        add(line, star_row(metrics, len(best.stars), 24), metrics.px(6))
    for picture, count, about in (
        (_CARDS, best.cards_left, QCoreApplication.translate("Book", "Cards left")),
        (pictures.piece("drop"), best.drops_left, QCoreApplication.translate("Book", "Drops left")),
    ):
        if count:
            add(line, *elements.fact(metrics, picture, f"× {count}", about))
    seats = QCoreApplication.translate("Book", "Seats")
    add(line, *elements.fact(metrics, "people/witch", f"× {best.seats}", seats), None)
    return line


def star_row(metrics: Metrics, earned: int, side: float) -> StarRow:
    stars = StarRow(1, earned)
    stars.setFixedSize(metrics.px(side * len(Star)), metrics.px(side))
    return stars


class Winnings(QWidget):
    """The stars of one win, and what each missing one takes."""

    def __init__(self, metrics: Metrics, chapter: Chapter, score: Score) -> None:
        super().__init__()
        self.stars = star_row(metrics, len(score.stars), 40 if metrics.compact else 52)
        lines = elements.column(metrics.px(2), elements.row(0, None, self.stars, None), on=self)
        for star in (star for star in Star if star not in score.stars):
            goal = elements.label(say(star_goal(star, chapter)), metrics.prose_font(14), metrics.ink)
            signs = _signs(metrics, star, chapter, earned=False)
            lines.addLayout(elements.row(metrics.px(8), signs, (goal, 1)))


def _signs(metrics: Metrics, star: Star, chapter: Chapter, earned: bool) -> QBoxLayout:
    def picture(name: str, *, crossed: bool = False) -> QWidget:
        return elements.BookPicture(name, metrics.px(28), crossed=crossed)

    line = elements.row(metrics.px(2), picture(STAR if earned else HOLLOW_STAR), metrics.px(3))
    if star is Star.WON:
        add(line, picture(pictures.bookmark(won=True)))
    elif star is Star.CAREFUL and chapter.drops is not None:
        add(line, picture(pictures.piece("drop")), picture(pictures.tool("heart")))
    else:
        cards = chapter.cards_to_spare // (2 if star is Star.CAREFUL else 1)
        count = elements.label(f"×{cards}", metrics.font(15, bold=True), metrics.ink, wrap=False)
        add(line, picture(_CARDS), count)
    if star is Star.MASTERLY:
        add(line, picture(pictures.tool("hint"), crossed=True))
    return line
