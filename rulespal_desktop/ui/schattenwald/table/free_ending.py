"""How a game apart from the campaign ended. It has no page in the book, since it moves no bookmark."""

from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.campaign.pack import Chapter
from rulespal_desktop.schattenwald.campaign.stars import cause_of, score_of
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.result_guard import ResultGuard
from rulespal_desktop.ui.schattenwald.adventure_book.parchment_dialog import ParchmentDialog
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import Leaf
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import MainButton
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.stars import Winnings
from rulespal_desktop.ui.schattenwald.tableau import ending_of
from rulespal_desktop.ui.schattenwald.theme import Metrics


class FreeEnding(ParchmentDialog):
    def __init__(self, chapter: Chapter, game: Game, metrics: Metrics, parent: QWidget) -> None:
        super().__init__(metrics, parent)
        won, words = game.outcome is Outcome.WON, chapter.words
        verdict = self.tr("Chapter completed") if won else self.tr("Not quite yet")
        self.setWindowTitle(say(words.title))
        page = Leaf(metrics, 28, 28)
        page.scroller.setAccessibleName(self.windowTitle())
        page.write(
            elements.title_block(metrics, say(words.title), verdict, metrics.green if won else metrics.red),
            elements.Illustration(metrics, ending_of(chapter, won=won)),
            elements.prose(metrics, say(words.won if won else words.red_ending(cause_of(game))), 18),
            None,
        )
        if score := score_of(game, chapter):
            page.write_foot(winnings := Winnings(metrics, chapter, score))
            winnings.stars.count_out(cut=metrics.reduced_motion)
        close = MainButton(metrics, self.tr("Turn the page"), self.accept)
        close.setDefault(True)
        page.write_foot(close)
        elements.column(0, page, on=self)
        self.resize(metrics.px(640), min(metrics.px(620), parent.height()))
        self.guard = ResultGuard(self)
        self.guard.hold()
