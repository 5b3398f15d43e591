"""What the table’s models are made of."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Generic, Protocol, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from rulespal_desktop.ui.kit.rows import RowsModel
from rulespal_desktop.ui.schattenwald.models.interaction import Interaction
from rulespal_desktop.ui.schattenwald.models.moves import Load
from rulespal_desktop.ui.schattenwald.models.session import Session


class Named(Protocol):
    @property
    def name(self) -> str: ...


Row = TypeVar("Row", bound=Named)
Value = TypeVar("Value")


class ItemModel(RowsModel[Row]):
    def build(self) -> Iterable[Row]:
        raise NotImplementedError

    def refresh(self) -> None:
        """Signals only the rows that differ."""
        self.set_rows(list(self.build()))

    def row_data(self, row: Row, role: int) -> object:
        return row.name if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole) else None


class SessionRows(ItemModel[Row]):
    """Rows that follow from the session alone."""

    def __init__(self, session: Session, build: Callable[[Session], Iterable[Row]]) -> None:
        super().__init__(session)
        self._build = partial(build, session)

    def build(self) -> Iterable[Row]:
        return self._build()


class PlayModel(ItemModel[Row]):
    """Rows that also depend on what the person is doing, or that can be acted on."""

    def __init__(self, interaction: Interaction) -> None:
        super().__init__(interaction)
        self._session, self._interaction = interaction.session, interaction


class ValueModel(QObject, Generic[Value]):
    """For what is no list."""

    value_changed = Signal()

    def __init__(self, session: Session, build: Callable[[Session], Value]) -> None:
        super().__init__(session)
        self._build = partial(build, session)
        self.value = self._build()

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
    for_the_bonus: bool = False
    """It cannot help to win, and is marked so."""
    badge: str = ""
    load: Load | None = None
    key: str = ""
    """What its owner needs to know when it is clicked."""
    about: str = ""
