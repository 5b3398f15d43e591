"""The choice of help for another try."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QBoxLayout, QComboBox, QGridLayout

from rulespal_desktop.schattenwald.campaign.pack import Chapter, Help
from rulespal_desktop.schattenwald.campaign.team import RetryHelp, helps_offered, suggested_help
from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import BookButton, field
from rulespal_desktop.ui.schattenwald.models.adventure import Adventure
from rulespal_desktop.ui.schattenwald.theme import Metrics


class RetryChooser(elements.Slot):
    chosen = Signal()

    def __init__(self, adventure: Adventure, metrics: Metrics, chapter: Chapter) -> None:
        super().__init__()
        self._adventure = adventure
        self._metrics = metrics
        self._chapter = chapter
        self.choice = suggested_help(chapter, adventure.progress, adventure.team.seats)

    def refresh(self) -> None:
        seats = self._adventure.team.seats
        suggested = suggested_help(self._chapter, self._adventure.progress, seats).ingredients
        kept = self.choice.ingredients[:seats]
        self.choice = replace(self.choice, ingredients=kept + suggested[len(kept) :])
        names = self._adventure.profiles.seat_names(seats)
        if not self.shows((self.choice, names)):
            rows = elements.column(0, self._kinds())
            if self.choice.kind is Help.INGREDIENT:
                rows.addLayout(self._tiles(names))
            self.fill(elements.PaperSlip(self._metrics, rows))

    def _kinds(self) -> QBoxLayout:
        metrics = self._metrics
        captions = {
            Help.INGREDIENT: self.tr("A tile each"),
            Help.DROP: self.tr("Extra drop"),
            None: self.tr("None"),
        }
        line = elements.row(
            0, elements.label(self.tr("Help"), metrics.font(15, bold=True), metrics.accent, wrap=False), None
        )
        for kind in (*helps_offered(self._chapter, self._adventure.progress), None):
            choose = partial(self._choose, replace(self.choice, kind=kind))
            button = BookButton(metrics, f"help-{kind or 'none'}", captions[kind], choose)
            button.setAccessibleDescription(self.tr("Help for this try"))
            button.setCheckable(True)
            button.setAutoExclusive(True)
            button.setChecked(kind is self.choice.kind)
            line.addWidget(button)
        return line

    def _tiles(self, names: tuple[str, ...]) -> QGridLayout:
        metrics, grid = self._metrics, QGridLayout()
        grid.setSpacing(metrics.px(3))
        for seat, (name, tile) in enumerate(zip(names, self.choice.ingredients, strict=True)):
            about = self.tr("{name} starts with").format(name=name)
            box = field(QComboBox(), metrics, f"help-tile-{seat}", about)
            box.setIconSize(QSize(metrics.px(24), metrics.px(24)))
            box.setFont(metrics.font(13))
            box.setMaxVisibleItems(len(Ingredient))
            for ingredient in Ingredient:
                box.addItem(art.icon(pictures.of(ingredient)), say(name_of(ingredient)))
            box.setCurrentIndex(list(Ingredient).index(tile))
            box.activated.connect(partial(self._pick, seat))
            portrait = elements.BookPicture(pictures.portrait(seat), metrics.px(32), name)
            grid.addLayout(elements.row(metrics.px(2), portrait, box), *divmod(seat, 2))
        return grid

    def _pick(self, seat: int, place: int) -> None:
        tiles = list(self.choice.ingredients)
        tiles[seat] = list(Ingredient)[place]
        self._choose(replace(self.choice, ingredients=tuple(tiles)))

    def _choose(self, choice: RetryHelp) -> None:
        self.choice = choice
        self.chosen.emit()
