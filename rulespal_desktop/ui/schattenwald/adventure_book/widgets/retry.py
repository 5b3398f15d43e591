"""The choice of help for another try."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QBoxLayout, QComboBox, QGridLayout

from rulespal_desktop.schattenwald.campaign.pack import Chapter, Help
from rulespal_desktop.schattenwald.campaign.retry import Offer, RetryHelp, help_name
from rulespal_desktop.schattenwald.campaign.team import help_offer
from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import Switch, field
from rulespal_desktop.ui.schattenwald.models.adventure import Adventure
from rulespal_desktop.ui.schattenwald.theme import Metrics


class RetryChooser(elements.Slot):
    chosen = Signal()

    def __init__(self, adventure: Adventure, metrics: Metrics, chapter: Chapter) -> None:
        super().__init__()
        self._adventure = adventure
        self._metrics = metrics
        self._chapter = chapter
        self._picked: dict[int, Ingredient] = {}
        self.choice = self._offer().suggestion

    def refresh(self) -> None:
        offer = self._offer()
        tiles = tuple(self._picked.get(seat, tile) for seat, tile in enumerate(offer.suggestion.ingredients))
        self.choice = RetryHelp(tuple(kind for kind in self.choice.kinds if kind in offer.kinds), tiles)
        names = tuple(occupant.name for occupant in self._adventure.occupants())
        if not self.shows((self.choice, offer.kinds, names)):
            metrics, title = self._metrics, self.tr("Help for this try")
            heading = elements.label(title, metrics.font(14, bold=True), metrics.accent, centred=True)
            rows = elements.column(0, heading, self._kinds(offer))
            if Help.INGREDIENT in self.choice.kinds:
                rows.addLayout(self._tiles(names))
            self.fill(elements.PaperSlip(self._metrics, rows))

    def _offer(self) -> Offer:
        return help_offer(self._chapter, self._adventure.team, self._adventure.progress)

    def _kinds(self, offer: Offer) -> QBoxLayout:
        metrics, taken, line = self._metrics, self.choice.kinds, elements.row(0)
        for kind in offer.kinds if offer.together else (*offer.kinds, None):
            choose = partial(self._choose, offer.toggled(self.choice, kind))
            caption = say(help_name(kind)) if kind else self.tr("None")
            picture = pictures.retry_help(kind) if kind else pictures.tool("no")
            about = say(offer.describe(kind)) if kind else self.tr("Help for this try")
            button = Switch(metrics, f"help-{kind or 'none'}", caption, choose, picture, about)
            button.setAutoExclusive(not offer.together)
            button.setChecked(kind in taken if kind else not taken)
            line.addWidget(button, 1)
        return line

    def _tiles(self, names: tuple[str, ...]) -> QGridLayout:
        metrics, grid = self._metrics, QGridLayout()
        grid.setSpacing(metrics.px(3))
        for seat, (name, tile) in enumerate(zip(names, self.choice.ingredients, strict=True)):
            about = self.tr("{name} starts with").format(name=name)
            box = field(QComboBox(), metrics, f"help-tile-{seat}", about)
            box.setIconSize(QSize(34, 34))
            box.setFont(metrics.font(13))
            box.setMaxVisibleItems(len(Ingredient))
            for ingredient in Ingredient:
                box.addItem(art.icon(pictures.of(ingredient)), say(name_of(ingredient)))
            box.setCurrentIndex(list(Ingredient).index(tile))
            box.activated.connect(partial(self._pick, seat))
            box.view().setMinimumWidth(box.view().sizeHintForColumn(0) + metrics.px(30))
            portrait = elements.BookPicture(self._adventure.occupant(seat).picture, metrics.px(32), name)
            grid.addLayout(elements.row(metrics.px(2), portrait, box), *divmod(seat, 2))
        return grid

    def _pick(self, seat: int, place: int) -> None:
        self._picked[seat] = list(Ingredient)[place]
        self.chosen.emit()

    def _choose(self, choice: RetryHelp) -> None:
        self.choice = choice
        self.chosen.emit()
