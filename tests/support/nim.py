"""A third game, as small as one can be: take one or two sticks, and whoever takes the last wins."""

from msgspec import Struct
from PySide6.QtWidgets import QPushButton

from rulespal_desktop.errors import UserError
from rulespal_desktop.games.entry import Blurb, GameEntry, Replay
from rulespal_desktop.i18n import Phrase
from rulespal_desktop.ui.services.screen import Screen


class Game(Struct, frozen=True):
    taken: tuple[int, ...] = ()

    @property
    def left(self):
        return 5 - sum(self.taken)


class Record(Struct, frozen=True):
    running: Game | None = None


class NimScreen(Screen):
    def __init__(self, services, request):
        super().__init__()
        self._profiles = services.profiles
        QPushButton("Take two", self, objectName="take-two").clicked.connect(self._take)

    def retranslate(self):
        pass

    def _take(self):
        game = self._profiles.record(Record).running or Game()
        self._profiles.keep(Record(Game((*game.taken, min(2, game.left)))))


def describe(record, translate):
    left = (record.running or Game()).left
    return Blurb("Take the last stick.", "2 players", "app-icon", "", record.running and f"{left} left")


def retell(game, names):
    if game.left < 0 or not set(game.taken) <= {1, 2}:
        raise UserError(Phrase("", "Too many sticks."))
    line = Phrase("", "{name} takes {count}.")
    log = [line.format(name=names[move % 2], count=count) for move, count in enumerate(game.taken)]
    return Replay("nim", len(log), "running" if game.left else "won", log)


def simulate(simulation, console):
    for seed in simulation.seeds:
        simulation.keep(Game((2, 2, 1)), f"nim-{seed}")


ENTRY = GameEntry(
    id="nim",
    title="Nim",
    cover="app-icon",
    record="support.nim:Record",
    outline=Record,
    describe=describe,
    game="support.nim:Game",
    replay="support.nim:retell",
    screen="support.nim:NimScreen",
    simulate="support.nim:simulate",
)
