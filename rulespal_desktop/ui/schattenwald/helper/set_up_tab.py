"""Stepping through the set-up of a printed Schattenwald."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QListView, QVBoxLayout, QWidget

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.schattenwald.tabletop.set_up import FIRST_CARDS, Step, loadings, steps
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.controls import Button, Card, em, quiet_label
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.layouts import STRETCH, hbox, vbox
from rulespal_desktop.ui.kit.rows import RowsModel
from rulespal_desktop.ui.kit.widgets import announce, plain_label
from rulespal_desktop.ui.schattenwald.printouts.reference import SchattenwaldReference
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.helper_tab import ArtView, HelperTab, label_box, number_box, show_number
from rulespal_desktop.ui.services.launch import RuleLink

_MOST_CARDS = 99
_COMPARTMENTS = 3


class StepsModel(RowsModel[Step]):
    def row_data(self, row: Step, role: int) -> object:
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return say(row.title)
            case Qt.ItemDataRole.AccessibleDescriptionRole:
                return say(row.text)
            case Qt.ItemDataRole.DecorationRole:
                return art.icon(row.art)
        return None


class SetUpTab(HelperTab):
    title = translate("TableHelperScreen", "Set-up")
    icon = "schattenwald/pieces/backpack"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.model = StepsModel(self)
        self.folding(hbox((self._side(), 2), (self._card(), 5), on=self, spacing=em(self, 0.7)))
        self.retranslate()

    @property
    def step(self) -> Step:
        return self.model.rows[self._position]

    @property
    def _record(self) -> Record:
        return self.services.profiles.record(Record)

    @property
    def _position(self) -> int:
        return max(0, self._list.currentIndex().row())

    def printout(self) -> SchattenwaldReference:
        return SchattenwaldReference()

    def help_link(self) -> RuleLink:
        return RuleLink("schattenwald", self.step.section)

    def set_narrow(self, narrow: bool) -> None:
        """Back and Next are enough to get about."""
        super().set_narrow(narrow)
        self._list.setVisible(not narrow)

    def retranslate(self) -> None:
        label_box(self._seats_label, self.seats, self.tr("Players"))
        label_box(self._cards_label, self.cards, self.tr("Cards in this chapter"))
        self._list.setAccessibleName(self.tr("Steps"))
        self.back.set_caption(self.tr("Back"))
        self.on.set_caption(self.tr("Next step"))
        self._rule.set_caption(self.tr("In the rulebook"))
        for label, name in zip(
            self._compartments, (self.tr("front"), self.tr("middle"), self.tr("back")), strict=True
        ):
            label.setText(name)
        self.model.retranslate()
        self.refresh()

    def refresh(self) -> None:
        tabletop = self._record.tabletop
        show_number(self.seats, tabletop.seats)
        self.model.set_rows(steps(tabletop.seats, tabletop.progress if tabletop.progress.bookmark else None))
        self._list.setCurrentIndex(self.model.index(self._position))
        self._show_step()

    def _side(self) -> QVBoxLayout:
        self._seats_label = plain_label()
        self.seats = number_box(min(SEAT_COUNTS), max(SEAT_COUNTS), "seats")
        keep = self.services.profiles.keep
        self.seats.valueChanged.connect(lambda seats: keep(self._record.with_tabletop(seats=seats)))
        self._list = QListView()
        self._list.setUniformItemSizes(True)
        self._list.setModel(self.model)
        self._list.setIconSize(QSize(em(self, 2.2), em(self, 2.2)))
        self._list.setSpacing(em(self, 0.2))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.selectionModel().currentChanged.connect(self._show_step)
        return vbox(hbox(self._seats_label, (self.seats, 1)), (self._list, 1))

    def _card(self) -> Card:
        self._picture, self._count = ArtView(4), quiet_label()
        self._title, self.text = self.heading(1.8, wrap=True), self.heading(1.35, wrap=True, bold=False)
        self.back, self.on = Button("previous-step"), Button("next-step", emphasis="strong")
        self._rule = Button("step-rule", "book", "quiet")
        self.back.clicked.connect(lambda: self._go(-1))
        self.on.clicked.connect(lambda: self._go(1))
        self._rule.clicked.connect(lambda: self.services.navigator.show_rule(self.help_link()))
        card, margins = Card(), em(self)
        layout = vbox(on=card, margins=margins, spacing=em(self, 0.6))
        for label in (self._count, self._title, self.text):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(label)
        layout.addWidget(self._picture, 1)
        layout.addWidget(self._loading_table(), 1, Qt.AlignmentFlag.AlignCenter)
        layout.addLayout(self.folding(hbox(self._rule, STRETCH, hbox(self.back, self.on))))
        return card

    def _loading_table(self) -> QWidget:
        self._loading, self._cards_label = QWidget(), plain_label()
        self.cards = number_box(max(SEAT_COUNTS), _MOST_CARDS, "cards")
        self.cards.setValue(FIRST_CARDS)
        self.cards.valueChanged.connect(self._show_step)
        self._compartments = [self.heading(1.3, bold=False) for _ in range(_COMPARTMENTS)]
        self.boxes = [
            [self.heading(2.4 if column else 1.6) for column in range(1 + _COMPARTMENTS)]
            for _ in range(max(SEAT_COUNTS))
        ]
        table = QGridLayout(self._loading)
        table.setHorizontalSpacing(em(self, 1.2))
        table.setVerticalSpacing(em(self, 0.5))
        table.addWidget(self._cards_label, 0, 0, 1, 2)
        table.addWidget(self.cards, 0, 2, 1, 2)
        for column, label in enumerate(self._compartments, 1):
            table.addWidget(label, 1, column, Qt.AlignmentFlag.AlignCenter)
        for row, labels in enumerate(self.boxes, 2):
            for column, label in enumerate(labels):
                table.addWidget(label, row, column, Qt.AlignmentFlag.AlignCenter)
        return self._loading

    def _go(self, by: int) -> None:
        self._list.setCurrentIndex(self.model.index(self._position + by))
        announce(self, f"{self._title.text()}. {self.text.text()}")

    def _show_step(self) -> None:
        step, count = self.step, len(self.model.rows)
        self._count.setText(
            self.tr("Step {number} of {count}").format(number=self._position + 1, count=count)
        )
        self._title.setText(say(step.title))
        self.text.setText(say(step.text))
        self._picture.show_art(step.art)
        self._picture.setVisible(not step.fills_boxes)
        self._loading.setVisible(step.fills_boxes)
        self.back.setEnabled(self._position > 0)
        self.on.setEnabled(self._position < count - 1)
        boxes = loadings(self.cards.value(), self._record.tabletop.seats)
        for number, labels in enumerate(self.boxes, 1):
            for label in labels:
                label.setVisible(number <= len(boxes))
        for number, (labels, loading) in enumerate(zip(self.boxes, boxes, strict=False), 1):
            for label, value in zip(
                labels, (self.tr("Box {number}").format(number=number), *loading), strict=True
            ):
                label.setText(str(value))
