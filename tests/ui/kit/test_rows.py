import random

from PySide6.QtCore import Qt

from rulespal_desktop.ui.kit.rows import RowsModel


class Letters(RowsModel[str]):
    def row_data(self, row, role):
        return row if role == Qt.ItemDataRole.DisplayRole else None


def test_a_listener_that_follows_the_signals_ends_up_with_every_new_list(qtmodeltester):
    model, mirror = Letters(), []
    model.rowsInserted.connect(lambda _, a, b: mirror.__setitem__(slice(a, a), model.rows[a : b + 1]))
    model.rowsRemoved.connect(lambda _, a, b: mirror.__delitem__(slice(a, b + 1)))
    model.dataChanged.connect(lambda index, *_: mirror.__setitem__(index.row(), index.data()))
    chance = random.Random(1)
    for _ in range(300):
        rows = chance.choices("abc", k=chance.randrange(7))
        model.set_rows(rows)
        assert mirror == list(model.rows) == rows
    qtmodeltester.check(model)


def test_a_row_that_leaves_the_middle_touches_no_other(qtbot):
    model = Letters()
    model.set_rows(list("abc"))
    with qtbot.assertNotEmitted(model.dataChanged), qtbot.waitSignal(model.rowsRemoved) as removed:
        model.set_rows(list("ac"))
    assert removed.args[1:] == [1, 1]
