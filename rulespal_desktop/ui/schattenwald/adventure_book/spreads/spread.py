"""Two facing pages."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QFrame,
    QLabel,
    QLayout,
    QScrollArea,
    QWidget,
)

from rulespal_desktop.ui.kit.dialogs import QuestionPictures, confirm
from rulespal_desktop.ui.kit.layouts import Child, add
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import BookButton
from rulespal_desktop.ui.schattenwald.models.adventure import Adventure
from rulespal_desktop.ui.schattenwald.models.pages import Page, page_after_ending
from rulespal_desktop.ui.schattenwald.theme import Metrics
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.launch import RuleLink

RULEBOOK = "schattenwald"

Part = TypeVar("Part", bound=QWidget | QLayout)


def dress_scroll_area(area: QAbstractScrollArea, metrics: Metrics) -> None:
    """It lies on the paper without a frame, and scrolls only up and down."""
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.viewport().setAutoFillBackground(False)
    area.verticalScrollBar().setStyleSheet(
        f"QScrollBar {{ background: transparent; width: {metrics.px(10)}px; }}"
        f"QScrollBar::handle {{ background: {metrics.line.name()}; border-radius: {metrics.px(3)}px;"
        f" margin-left: {metrics.px(3)}px; min-height: {metrics.px(30)}px; }}"
        "QScrollBar::add-line, QScrollBar::sub-line { height: 0; }"
        "QScrollBar::add-page, QScrollBar::sub-page { background: none; }"
    )


class Leaf(QWidget):
    """One page. Its body scrolls if large text or a long story needs it; its foot always shows."""

    def __init__(self, metrics: Metrics, left_margin: int, right_margin: int) -> None:
        super().__init__()
        self._metrics = metrics
        content = QWidget()
        self._body = elements.column(metrics.px(4 if metrics.compact else 8), on=content)
        self.scroller = QScrollArea(widgetResizable=True)
        self.scroller.setWidget(content)
        content.setAutoFillBackground(False)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.verticalScrollBar().rangeChanged.connect(self._offer_focus)
        dress_scroll_area(self.scroller, metrics)
        self._whole = elements.column(metrics.px(6), (self.scroller, 1), on=self)
        self.set_margins(left_margin, right_margin)

    def set_margins(self, left: int, right: int) -> None:
        px = self._metrics.px
        above, below = (10, 8) if self._metrics.compact else (20, 18)
        self._whole.setContentsMargins(px(left), px(above), px(right), px(below))

    def write(self, *content: Child) -> None:
        add(self._body, *content)

    def write_foot(self, *content: Child) -> None:
        add(self._whole, *content)

    def _offer_focus(self, _least: int, most: int) -> None:
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus if most else Qt.FocusPolicy.NoFocus)


class Spread(QWidget):
    """Built for one language and one size. The book builds it again when either changes."""

    page_wanted = Signal(object)

    def __init__(self, adventure: Adventure, services: Services, metrics: Metrics) -> None:
        super().__init__()
        self.adventure = adventure
        self.services = services
        self.metrics = metrics
        self._narrated: list[QWidget | QLayout] = []
        outer, inner = (20, 24) if metrics.compact else (30, 34)
        self.left, self.right = Leaf(metrics, outer, inner), Leaf(metrics, inner, outer)
        self.left.scroller.setAccessibleName(self.tr("Left page"))
        self.right.scroller.setAccessibleName(self.tr("Right page"))
        for leaf in (self.left, self.right):
            leaf.setMinimumWidth(1)
        elements.row(0, (self.left, 1), (self.right, 1), on=self)

    def refresh(self) -> None:
        """The record has changed. Also called once before the spread is shown."""

    def controls(self) -> list[QWidget]:
        """Whatever takes the focus, in reading order."""
        return [child for child in _in_reading_order(self) if child.focusPolicy() & Qt.FocusPolicy.TabFocus]

    def narrate(self, part: Part) -> Part:
        """Have the voice read the labels in `part` when the page opens."""
        self._narrated.append(part)
        return part

    def narration(self) -> tuple[str, ...]:
        widgets = (widget for part in self._narrated for widget in _in_reading_order(part))
        return tuple(widget.text() for widget in widgets if isinstance(widget, QLabel))

    def turn_to(self, page: Page) -> None:
        self.page_wanted.emit(page)

    def leave_ending(self) -> None:
        page = page_after_ending(self.adventure.pack, self.adventure.progress)
        self.turn_to(page)
        self.adventure.set_progress(self.adventure.progress.page_turned())

    def scroll_at(self, touched: QWidget, distance: int) -> None:
        bar = (self.left if self.left.isAncestorOf(touched) else self.right).scroller.verticalScrollBar()
        bar.setValue(bar.value() + distance)

    def replace_free_game(self, start: Callable[[], object]) -> None:
        """Free play and the endless forest share one saved game."""
        game = self.adventure.record.free_game
        if game and game.state.discard:
            question = self.tr("Your last free game is not finished. Start a new one in its place?")
            shown = QuestionPictures(pictures.tool("nothing"), pictures.AGAIN)
            confirm(self.window(), question, self.tr("Start a new game"), start, shown)
        else:
            start()

    def secrets_button(self, text: str) -> BookButton:
        return BookButton(self.metrics, "show-secrets", text, self._ask_for_secrets, pictures.tool("eye"))

    def _ask_for_secrets(self) -> None:
        question = self.tr("This gives away what is still waiting in the book’s envelopes. Show it anyway?")
        shown = QuestionPictures(pictures.piece("envelope"), pictures.tool("eye"))
        confirm(self.window(), question, self.tr("Show it"), self.adventure.show_secrets, shown)

    def show_rule(self, section: str) -> None:
        self.services.navigator.show_rule(RuleLink(RULEBOOK, section))

    def sound(self, name: str) -> None:
        self.services.sounds.play(f"schattenwald/{name}")


def _in_reading_order(child: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(child, QLayout):
        for member in _members(child):
            yield from _in_reading_order(member)
    elif child is not None and not child.isHidden():
        yield child
        yield from _in_reading_order(child.widget() if isinstance(child, QScrollArea) else child.layout())


def _members(layout: QLayout) -> list[QWidget | QLayout]:
    """Not by `itemAt`: PySide's wrappers outlive those items, and crash when the memory is used again."""
    owner = layout.parentWidget()
    candidates = [*layout.children(), *(owner.children() if owner else ())]
    places = {layout.indexOf(each): each for each in candidates if isinstance(each, QWidget | QLayout)}
    return [places[place] for place in sorted(places) if place >= 0]
