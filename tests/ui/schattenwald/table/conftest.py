import pytest
from support.positions import game_of
from support.table import Person

from rulespal_desktop.i18n import Localized
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.storage.people import FIGURES
from rulespal_desktop.ui.schattenwald.table.page import ChapterPage
from rulespal_desktop.ui.schattenwald.table.table import Table
from rulespal_desktop.ui.services.occupants import Occupant

NAMES = ("Ada", "Ben", "Cleo", "Dan")
PAGE = ChapterPage(
    Localized(de="Kapitel", en="Chapter"),
    Localized(de="Titel", en="Title"),
    Localized(de="Es war einmal.", en="Once upon a time."),
    "schattenwald/vignettes/01",
)


@pytest.fixture
def sit(window):
    """Sit down at a game or a prepared position."""

    def sit(game, names=NAMES, watch=False, **options):
        game = game if isinstance(game, Game) else game_of(game)
        seated = [
            Occupant(name, f"people/{figure}")
            for name, figure, _ in zip(names, FIGURES, game.players, strict=False)
        ]
        table = Table(window.services, game, PAGE, seated, window, watching=watch, **options)
        table.setGeometry(0, 36, window.width(), window.height() - 36)
        table.show()
        return Person(window, table)

    return sit
