"""What the table’s models are made of."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from rulespal_desktop.ui.kit.rows import RowsModel
from rulespal_desktop.ui.schattenwald.models.moves import Load


class Named(Protocol):
    @property
    def name(self) -> str: ...


Row = TypeVar("Row", bound=Named)


Value = TypeVar("Value")


class ItemModel(RowsModel[Row]):
    def __init__(self, parent: QObject, build: Callable[[], Iterable[Row]]) -> None:
        super().__init__(parent)
        self._build = build
        self.refresh()

    def refresh(self) -> None:
        """Signals only the rows that differ."""
        self.set_rows(list(self._build()))

    def row_data(self, row: Row, role: int) -> object:
        return row.name if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole) else None


class ValueModel(QObject, Generic[Value]):
    """For what is no list."""

    value_changed = Signal()

    def __init__(self, parent: QObject, build: Callable[[], Value]) -> None:
        super().__init__(parent)
        self._build = build
        self.value = build()

    def refresh(self) -> None:
        if (value := self._build()) != self.value:
            self.value = value
            self.value_changed.emit()


@dataclass(frozen=True)
class Token:
    """A small picture: a tile, an amulet, a note, a rule's symbol."""

    name: str
    art: str
    on_tile: bool = False
    faint: bool = False
    badge: str = ""
    load: Load | None = None
    key: str = ""
    """What its owner needs to know when it is clicked."""
    about: str = ""
