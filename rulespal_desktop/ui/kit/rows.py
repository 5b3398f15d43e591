"""A list model over immutable values, which turns each new list into changes of single rows."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

Row = TypeVar("Row")
Index = QModelIndex | QPersistentModelIndex


class RowsModel(QAbstractListModel, Generic[Row]):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._rows: list[Row] = []

    @property
    def rows(self) -> Sequence[Row]:
        return self._rows

    def row_data(self, row: Row, role: int) -> object:
        raise NotImplementedError

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        return self.row_data(self._rows[index.row()], role) if index.isValid() else None

    def set_rows(self, rows: Sequence[Row]) -> None:
        old = self._rows
        shared = min(len(old), len(rows))
        head = next((i for i in range(shared) if old[i] != rows[i]), shared)
        tail = next((i for i in range(shared - head) if old[-1 - i] != rows[-1 - i]), shared - head)
        split = shared - tail
        if len(old) > shared:
            self.beginRemoveRows(QModelIndex(), split, len(old) - tail - 1)
            del old[split : len(old) - tail]
            self.endRemoveRows()
        elif len(rows) > shared:
            self.beginInsertRows(QModelIndex(), split, len(rows) - tail - 1)
            old[split:split] = rows[split : len(rows) - tail]
            self.endInsertRows()
        for position in range(head, split):
            if old[position] != rows[position]:
                old[position] = rows[position]
                self.dataChanged.emit(self.index(position), self.index(position))

    def retranslate(self) -> None:
        """Every row's text may have changed."""
        if self._rows:
            self.dataChanged.emit(self.index(0), self.index(len(self._rows) - 1))
