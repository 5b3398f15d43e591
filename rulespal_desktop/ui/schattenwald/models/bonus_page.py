"""The bonus page's 36 boxes: a row for each ingredient and a column for each section."""

from enum import Enum, auto

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from rulespal_desktop.schattenwald.campaign.bonus_page import SECTIONS
from rulespal_desktop.schattenwald.campaign.progress import Progress
from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.rows import Index

INGREDIENTS = tuple(Ingredient)
MARK_ROLE = Qt.ItemDataRole.UserRole


class MarkState(Enum):
    EMPTY = auto()
    MARKABLE = auto()
    MARKED = auto()


class BonusPageModel(QAbstractTableModel):
    def __init__(self, progress: Progress, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._rows = [[_mark(progress, section, kind) for section in range(SECTIONS)] for kind in INGREDIENTS]

    def show_progress(self, progress: Progress) -> None:
        for row, ingredient in enumerate(INGREDIENTS):
            for section in range(SECTIONS):
                if (mark := _mark(progress, section, ingredient)) is not self._rows[row][section]:
                    self._rows[row][section] = mark
                    self.dataChanged.emit(self.index(row, section), self.index(row, section))
                    self.headerDataChanged.emit(Qt.Orientation.Horizontal, section, section)

    def retranslate(self) -> None:
        self.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, SECTIONS - 1)

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else SECTIONS

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        mark, name = self._rows[index.row()][index.column()], name_of(INGREDIENTS[index.row()])
        match role:
            case Qt.ItemDataRole.DisplayRole | Qt.ItemDataRole.ToolTipRole:
                return say(name)
            case Qt.ItemDataRole.CheckStateRole:
                return Qt.CheckState.Checked if mark is MarkState.MARKED else Qt.CheckState.Unchecked
            case Qt.ItemDataRole.AccessibleTextRole:
                told = {
                    MarkState.EMPTY: self.tr("{ingredient}, section {number}: empty"),
                    MarkState.MARKABLE: self.tr("{ingredient}, section {number}: can be marked now"),
                    MarkState.MARKED: self.tr("{ingredient}, section {number}: marked"),
                }
                return told[mark].format(ingredient=say(name), number=index.column() + 1)
        return mark if role == MARK_ROLE else None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < SECTIONS:
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            marked = sum(row[section] is MarkState.MARKED for row in self._rows)
            return self.tr("Section {number}\n{marked} of 12").format(number=section + 1, marked=marked)
        return Qt.AlignmentFlag.AlignCenter if role == Qt.ItemDataRole.TextAlignmentRole else None


def _mark(progress: Progress, section: int, ingredient: Ingredient) -> MarkState:
    if progress.bonus_page.is_marked(section, ingredient):
        return MarkState.MARKED
    return MarkState.MARKABLE if progress.may_mark(section, ingredient) else MarkState.EMPTY
