"""The adventure book: its model, its view, and the tabs, arrows and keys that turn its pages."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from rulespal_desktop.i18n import Language
from rulespal_desktop.ui.kit import FINGER
from rulespal_desktop.ui.kit.language import current_language
from rulespal_desktop.ui.kit.result_guard import ResultGuard
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.bonus import BonusSpread
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.chapter import ChapterSpread
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.contents import ContentsSpread
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.diploma import DiplomaSpread
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.ending import EndingSpread
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.endless import ForestSpread, GateSpread
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.free_play import FreePlaySpread
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import Spread
from rulespal_desktop.ui.schattenwald.adventure_book.view import BookView
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.margin import Arrow, BookTab
from rulespal_desktop.ui.schattenwald.models.adventure import Adventure
from rulespal_desktop.ui.schattenwald.models.pages import (
    BONUS,
    CONTENTS,
    DAILY,
    ENDLESS,
    FREE_PLAY,
    Kind,
    Page,
    PagesModel,
    bookmarked_page,
    story_page,
)
from rulespal_desktop.ui.schattenwald.theme import Metrics
from rulespal_desktop.ui.services.container import Services


class AdventureBook(Retranslating, BookView):
    def __init__(self, adventure: Adventure, services: Services, parent: QWidget | None = None) -> None:
        super().__init__(PagesModel(), services.preferences, parent)
        self.model.setParent(self)
        self._adventure, self._services = adventure, services
        self._heard: tuple[Page, Language] | None = None
        self._tabs = {
            CONTENTS: BookTab(self, "tab-contents", pictures.tool("map"), partial(self.turn_to, CONTENTS)),
            None: BookTab(self, "tab-story", pictures.piece("moon"), self._turn_to_story),
            BONUS: BookTab(self, "tab-bonus", pictures.BONUS, partial(self.turn_to, BONUS)),
            FREE_PLAY: BookTab(
                self, "tab-free-play", pictures.piece("backpack"), partial(self.turn_to, FREE_PLAY)
            ),
            ENDLESS: BookTab(self, "tab-endless", pictures.tool("firs"), partial(self.turn_to, ENDLESS)),
        }
        self.guard = ResultGuard(self)
        self._back = Arrow(self, "page-back", -1, partial(self.leaf, -1))
        self._onward = Arrow(self, "page-onward", 1, partial(self.leaf, 1))
        for key, arrow in ((Qt.Key.Key_PageUp, self._back), (Qt.Key.Key_PageDown, self._onward)):
            shortcut = QShortcut(QKeySequence(key), self, arrow.click)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        self.laid_out.connect(self._place_margin)
        self.turned.connect(partial(services.sounds.play, "schattenwald/page"))
        self.laid_out.connect(self._narrate, Qt.ConnectionType.QueuedConnection)
        services.speech.switched_on.connect(self._narrate)
        adventure.changed.connect(self._refresh)
        adventure.pack_changed.connect(self._start_over)
        adventure.secrets_shown.connect(self._show_secrets)
        # Queued, so that the page under the finger hears it lift before that page goes.
        services.devices.swiped.connect(self._swiped, Qt.ConnectionType.QueuedConnection)
        self.open_at_bookmark()
        self.retranslate()

    def open_at_bookmark(self) -> None:
        self._show_progress()
        self._heard = None
        self.turn_to(bookmarked_page(self._adventure.pack, self._adventure.progress))

    def present_ending(self) -> None:
        """The team has just come from the table, perhaps still pressing what it pressed there."""
        if isinstance(self.spread, EndingSpread):
            self.spread.count_out_stars()
            self.guard.hold()

    def retranslate(self) -> None:
        self.setAccessibleName(self.tr("Adventure book"))
        captions = (
            self.tr("Map"),
            self.tr("Story"),
            self.tr("Bonus page"),
            self.tr("Free play"),
            self.tr("Endless"),
        )
        for tab, caption in zip(self._tabs.values(), captions, strict=True):
            tab.setText(caption)
        for arrow, caption in ((self._back, self.tr("Previous page")), (self._onward, self.tr("Next page"))):
            arrow.setAccessibleName(caption)
            arrow.setToolTip(plain_tooltip(caption))
        self.model.retranslate()
        self.rebuild()

    def spread_for(self, page: Page, metrics: Metrics) -> Spread:
        adventure, services = self._adventure, self._services
        match page.kind:
            case Kind.CONTENTS:
                return ContentsSpread(adventure, services, metrics)
            case Kind.CHAPTER:
                return ChapterSpread(adventure, services, metrics, adventure.pack.chapter(page.chapter))
            case Kind.ENDING:
                return EndingSpread(adventure, services, metrics, adventure.pack.chapter(page.chapter))
            case Kind.DIPLOMA:
                return DiplomaSpread(adventure, services, metrics, adventure.pack.chapter(page.chapter))
            case Kind.BONUS:
                return BonusSpread(adventure, services, metrics)
            case Kind.FREE_PLAY:
                return FreePlaySpread(adventure, services, metrics)
            case Kind.ENDLESS if not adventure.forest_is_open:
                return GateSpread(adventure, services, metrics)
            case Kind.ENDLESS:
                return ForestSpread(adventure, services, metrics, adventure.next_forest())
            case Kind.DAILY:
                return ForestSpread(adventure, services, metrics, adventure.todays_forest())

    def _narrate(self) -> None:
        """A page is laid out again at every change of size, and read only once."""
        speech = self._services.speech
        if (
            self.isVisible()
            and self.spread
            and speech.is_on
            and (self.page, current_language()) != self._heard
        ):
            self._heard = self.page, current_language()
            speech.stop()
            speech.say(self.spread.narration())

    def _turn_to_story(self) -> None:
        self.turn_to(story_page(self._adventure.pack, self._adventure.progress))

    def _swiped(self, start: QPoint, end: QPoint) -> None:
        if not self.guard.holding:
            self.swipe(start, end)

    def _show_secrets(self) -> None:
        self._show_progress()
        self.rebuild(keep_focus=False)

    def _show_progress(self) -> None:
        adventure = self._adventure
        self.model.show_progress(adventure.pack, adventure.progress, forest_is_open=adventure.forest_is_open)

    def _refresh(self) -> None:
        # While the table is up, every move would come through here.
        if self.isVisible() and self.spread:
            self._show_progress()
            self.spread.refresh()
            self._place_margin()

    def _start_over(self) -> None:
        self._show_progress()
        self.page = CONTENTS
        self.rebuild(keep_focus=False)

    def _place_margin(self) -> None:
        metrics, paper = self.metrics, self.paper()
        bookmark = self._adventure.progress.bookmark
        self._tabs[None].picture = pictures.bookmark(bookmark.won) if bookmark else pictures.piece("moon")
        shown = ENDLESS if self.page == DAILY else self.page
        edge = paper.right() + 1 + metrics.px(17)
        for place, (page, tab) in enumerate(self._tabs.items()):
            tab.setGeometry(edge, paper.top() + metrics.px(8 + 82 * place), metrics.px(90), metrics.px(78))
            tab.setChecked(page == shown if page else shown.chapter > 0)
        side = max(FINGER, metrics.px(48))
        top = paper.bottom() - side - metrics.px(14)
        self._back.setGeometry(QRect(paper.left() - metrics.px(66), top, side, side))
        self._onward.setGeometry(QRect(edge + metrics.px(1), top, side, side))
        for arrow in (self._back, self._onward):
            arrow.setEnabled(self.model.neighbour(self.page, arrow.direction) is not None)
        for button in (*self._tabs.values(), self._back, self._onward):
            button.metrics = metrics
            button.update()
        self._chain_focus()

    def _chain_focus(self) -> None:
        """Tab follows the layouts, however late a control was made."""
        spread = self.spread.controls() if self.spread else []
        for first, second in pairwise((*spread, *self._tabs.values(), self._back, self._onward)):
            QWidget.setTabOrder(first, second)
