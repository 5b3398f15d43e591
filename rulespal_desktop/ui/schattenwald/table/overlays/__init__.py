"""What lies on top of the table for a while. Each finds its own place whenever the table is arranged."""

from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.table.overlays.hint_marks import HintMarks
from rulespal_desktop.ui.schattenwald.table.overlays.notices import HintTally, ShortageNotice
from rulespal_desktop.ui.schattenwald.table.overlays.simultaneous import PatienceRing, SecondKeys
from rulespal_desktop.ui.schattenwald.table.table_view import TableView


def add_overlays(table: TableView, models: TableModels) -> None:
    if models.session.view.turn is None:
        for seat in models.session.humans:
            PatienceRing(table, models, seat)
        SecondKeys(table, models)
    ShortageNotice(table, models)
    HintTally(table, models)
    HintMarks(table, models)
