"""A chapter's spread: the story on the left; goal, rules, team and the Start button on the right."""

from functools import partial

from rulespal_desktop.schattenwald.campaign.pack import Chapter
from rulespal_desktop.schattenwald.campaign.retry import RetryHelp
from rulespal_desktop.schattenwald.campaign.team import help_offer, setup_for
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import Spread
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import CheckBox, MainButton
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.goal import goal_pictures, material
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.notes import note, rule_notes
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.retry import RetryChooser
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.seats import Seats
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.stars import best_result, star_goals
from rulespal_desktop.ui.schattenwald.explanations import explanations_for
from rulespal_desktop.ui.schattenwald.models.adventure import Adventure
from rulespal_desktop.ui.schattenwald.models.pages import BONUS, Kind, Page
from rulespal_desktop.ui.schattenwald.theme import Metrics
from rulespal_desktop.ui.services.container import Services


class ChapterSpread(Spread):
    def __init__(self, adventure: Adventure, services: Services, metrics: Metrics, chapter: Chapter) -> None:
        super().__init__(adventure, services, metrics)
        self._chapter = chapter
        self._material = elements.Slot()
        self._seats: Seats | None = None
        self._retry: RetryChooser | None = None
        self._guided: CheckBox | None = None
        pack, words = adventure.pack, chapter.words
        offer = help_offer(chapter, adventure.team, adventure.progress)
        if offer.kinds and self._may_start():
            self._retry = RetryChooser(adventure, metrics, chapter)
            self._retry.chosen.connect(self.refresh)
        self.left.write(
            self.narrate(elements.title_block(metrics, say(pack.heading(chapter)), say(words.title))),
            elements.Illustration(metrics, pictures.vignette(chapter)),
        )
        # A small page has room for the help or for the story, which the team knows by then.
        if not (self._retry and metrics.compact):
            self.left.write(self.narrate(elements.prose(metrics, say(words.story), 16)))
        self.left.write(None)
        best = adventure.progress.best(chapter)
        self.left.write_foot(
            self._retry or 0,
            star_goals(metrics, chapter, best, worded=not (metrics.compact or self._retry)),
            best_result(metrics, best),
        )
        self.right.write(
            self.narrate(elements.goal_line(metrics, say(words.goal) or self.tr("Your goal"))),
            *goal_pictures(metrics, chapter.setup(adventure.team.seats)),
            self._material,
            None,
            rule_notes(metrics, explanations_for(pack, chapter), self.show_rule, self.narrate),
            None,
        )
        self._write_foot()

    @property
    def _help(self) -> RetryHelp | None:
        return self._retry.choice if self._retry else None

    def refresh(self) -> None:
        adventure, chapter = self.adventure, self._chapter
        if self._retry:
            self._retry.refresh()
        game = adventure.record.campaign.game
        if game and game.chapter == chapter.number:
            setup = game.setup
        elif self._seats:
            setup = setup_for(chapter, adventure.team, adventure.progress, self._help)
            self._seats.show_team(setup.amulets)
        else:
            setup = chapter.setup(adventure.team.seats)
        if not self._material.shows(setup):
            self._material.fill(material(self.metrics, chapter, setup, bonus=chapter.bonus))

    def _may_start(self) -> bool:
        adventure = self.adventure
        waiting = adventure.record.campaign.game or adventure.progress.claim
        return not waiting and adventure.progress.may_play(adventure.pack, self._chapter)

    def _write_foot(self) -> None:
        adventure, metrics = self.adventure, self.metrics
        if self._may_start():
            self._write_start()
        elif game := adventure.record.campaign.game:
            text = self.tr("Go on with chapter {number}").format(number=adventure.chapter_of(game).number)
            self.right.write_foot(
                MainButton(metrics, text, partial(adventure.go_on, free=False), pictures.START)
            )
        elif adventure.progress.may_play(adventure.pack, self._chapter):
            text = self.tr("Mark the bonus page first")
            self.right.write_foot(MainButton(metrics, text, lambda: self.turn_to(BONUS), pictures.BONUS))
        else:
            self._write_earlier_chapter()

    def _write_earlier_chapter(self) -> None:
        metrics, number = self.metrics, self._chapter.number
        tick = elements.BookPicture(pictures.piece("tick"), metrics.px(40))
        about = self.tr("Once you have finished the book, you can play it again for bonus marks.")
        ending = MainButton(metrics, self.tr("How it ended"), lambda: self.turn_to(Page(Kind.ENDING, number)))
        self.right.write_foot(
            note(metrics, tick, self.tr("Chapter completed"), about, edge=metrics.green), ending
        )

    def _write_start(self) -> None:
        adventure, metrics, chapter = self.adventure, self.metrics, self._chapter
        self._seats = Seats(adventure, metrics)
        options = self._seats.hourglass_option(chapter)
        if chapter.number == 1 and not adventure.pack.id and not self._retry:
            text = self.tr("Show us how to play, step by step")
            self._guided = CheckBox(metrics, "guided", text, pictures.tool("pointer"))
            self._guided.setChecked(not adventure.record.was_guided)
            options.append(self._guided)
        start = MainButton(metrics, self.tr("Into the forest!"), self._start, pictures.START)
        self.right.write_foot(self._seats.foot(start, *options))

    def _start(self) -> None:
        guided = self._guided is not None and self._guided.isChecked()
        self.adventure.start_chapter(self._chapter, self._help, guided=guided)
