"""The table's models, without a window."""

import pytest
from PySide6.QtCore import QAbstractItemModel, QObject
from PySide6.QtTest import QAbstractItemModelTester
from PySide6.QtWidgets import QApplication
from support.positions import game_of, position

from rulespal_desktop.schattenwald.actions import Collect, Draw, Pin
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import Ingredient, Player
from rulespal_desktop.schattenwald.solver.search import solve
from rulespal_desktop.schattenwald.state import Note, Outcome
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.schattenwald.models.interaction import Mode
from rulespal_desktop.ui.schattenwald.models.items.rows import ValueModel
from rulespal_desktop.ui.schattenwald.models.moves import Offered, SeatAt
from rulespal_desktop.ui.schattenwald.models.remarks import Remark
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.services.occupants import Occupant
from rulespal_desktop.ui.services.preferences import Preferences

NAMES = ("Ada", "Ben", "Cleo")


@pytest.fixture
def preferences(qapp, folders):
    preferences = Preferences(folders)
    yield preferences
    preferences.close()


@pytest.fixture
def models_of(preferences, loop):
    owner = QObject()

    def models_of(game):
        seated = [Occupant(name, "") for name in NAMES[: len(game.players)]]
        return TableModels(Session(preferences, Tasks(loop), game, seated, owner))

    return models_of


def three_seats():
    return game_of(position("clover honey, berry", "crystal, cone", "feather", tasks=("clover clover",)))


def all_signals(models):
    """A list that fills with what any model signals: (model, what, first row, last row)."""
    heard = []
    for model in models.session.findChildren(QAbstractItemModel):
        model.dataChanged.connect(lambda a, b, _, m=model: heard.append((m, "changed", a.row(), b.row())))
        model.rowsInserted.connect(lambda _, a, b, m=model: heard.append((m, "inserted", a, b)))
        model.rowsRemoved.connect(lambda _, a, b, m=model: heard.append((m, "removed", a, b)))
        for signal in (model.modelReset, model.layoutChanged):
            signal.connect(lambda *_, m=model: heard.append((m, "rebuilt")))
    for model in (*models.session.findChildren(ValueModel), models.prompt):
        model.value_changed.connect(lambda m=model: heard.append((m,)))
    return heard


@pytest.mark.parametrize("chapter", [2, 6])
def test_the_models_keep_qts_contract_through_a_whole_chapter(models_of, qtmodeltester, chapter):
    widgets = set(QApplication.allWidgets())
    models = models_of(Game.start(bundled_pack().chapter(chapter).setup(3), [Player.HUMAN] * 3, seed=1))
    session = models.session
    item_models = session.findChildren(QAbstractItemModel)
    # These check each signal as it is sent. Their warnings fail the test.
    for model in item_models:
        QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning, models)
    for action in solve(session.game.state).line:
        session.play(action)
        if session.undo_name:
            session.undo()
            session.redo()
        for model in item_models:
            qtmodeltester.check(model)
    assert session.view.outcome is Outcome.WON
    assert [row.name for row in models.log.rows] == [row.name for row in models.log.build()]
    assert len(models.log.rows) == len(session.game.log())
    assert set(QApplication.allWidgets()) <= widgets


def test_a_draw_touches_only_the_rows_that_it_changes(models_of):
    models = models_of(three_seats())
    heard = all_signals(models)
    models.interaction.draw(0)
    rows = [
        signal
        for signal in heard
        if signal[1:] and signal[0] not in (models.buttons, models.tools, models.takers)
    ]
    assert set(rows) == {
        (models.log, "inserted", 0, 0),
        (models.offer, "inserted", 0, 1),
        (models.boxes, "changed", 0, 0),
        (models.seats, "changed", 0, 0),
    }
    assert len(rows) == len(set(rows))


def test_collecting_touches_one_backpack_and_appends_to_the_log(models_of):
    models = models_of(three_seats())
    models.interaction.draw(0)
    heard = all_signals(models)
    models.interaction.attempt(Collect(0, Ingredient.CLOVER))
    watched = (*models.seats.backpacks, models.tasks, models.log)
    assert [signal[:3] for signal in heard if signal[0] in watched] == [
        (models.log, "inserted", 1),
        (models.seats.backpacks[0], "inserted", 0),
        (models.tasks, "changed", 0),
    ]


def test_a_note_touches_only_its_own_seat(models_of):
    models = models_of(three_seats())
    heard = all_signals(models)
    models.interaction.attempt(Pin(0, 1, (Note("cone"),)))
    assert [signal[2:] for signal in heard if signal[0] is models.seats] == [(1, 1)]


def test_a_change_of_volume_touches_no_model(models_of, preferences, qtbot):
    models = models_of(three_seats())
    heard = all_signals(models)
    with qtbot.assertNotEmitted(models.interaction.mode_changed), qtbot.waitSignal(preferences.changed):
        preferences.update(volume=preferences.value.volume // 2)
    assert heard == []


def test_the_person_does_one_thing_at_a_time(models_of):
    models = models_of(three_seats())
    interaction, modes = models.interaction, []
    interaction.mode_changed.connect(lambda: modes.append(interaction.mode))
    interaction.set_tray_open(True)
    interaction.draw(0)
    interaction.pick_up(Offered(0, Ingredient.CLOVER))
    assert interaction.places == [SeatAt(0)]
    interaction.say(Remark(models.session.game.log()[0], anyway=(Draw(1),), warns=True))
    assert (interaction.held, [row.id for row in models.buttons.rows]) == (None, ["back", "anyway"])
    models.session.set_paused(True)
    models.buttons.trigger("go-on")
    assert interaction.escape()
    assert not interaction.escape()
    assert " ".join(mode.name for mode in modes) == "PINNING IDLE CARRYING ASKED PAUSED ASKED IDLE"
    assert interaction.mode is Mode.IDLE
