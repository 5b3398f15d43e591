"""A chapter's spread: the story on the left; goal, rules, team and the Start button on the right."""

from msgspec.structs import replace

from rulespal_desktop.schattenwald.campaign.pack import Chapter
from rulespal_desktop.schattenwald.campaign.retry import RetryHelp
from rulespal_desktop.schattenwald.campaign.team import help_offer, setup_for
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import Spread
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import CheckBox, MainButton
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.goal import goal_pictures, material
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.notes import note, rule_note
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.retry import RetryChooser
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.seats import Seats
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
        self.left.write(
            self.narrate(elements.title_block(metrics, say(pack.heading(chapter)), say(words.title))),
            elements.Illustration(metrics, pictures.vignette(chapter)),
            self.narrate(elements.prose(metrics, say(words.story))),
            None,
        )
        rules = explanations_for(pack, chapter)
        slips = [rule_note(metrics, rule, self.show_rule, large=len(rules) == 1) for rule in rules]
        goal = say(words.goal) or self.tr("Your goal")
        self.right.write(
            self.narrate(
                elements.label(goal, metrics.prose_font(18, bold=True), metrics.accent, centred=True)
            ),
            *goal_pictures(metrics, chapter.setup(adventure.team.seats)),
            self._material,
            None,
            *(self.narrate(slip) if rule.is_new else slip for rule, slip in zip(rules, slips, strict=True)),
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

    def _write_foot(self) -> None:
        adventure, metrics, chapter = self.adventure, self.metrics, self._chapter
        game, progress = adventure.record.campaign.game, adventure.progress
        if game:
            number = adventure.chapter_of(game).number
            text = self.tr("Go on with chapter {number}").format(number=number)
            self.right.write_foot(MainButton(metrics, text, lambda: adventure.go_on(free=False)))
        elif not progress.may_play(adventure.pack, chapter):
            self._write_earlier_chapter()
        elif progress.claim:
            self.right.write_foot(
                MainButton(metrics, self.tr("Mark the bonus page first"), lambda: self.turn_to(BONUS))
            )
        else:
            self._write_start()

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
        if help_offer(chapter, adventure.team, adventure.progress).kinds:
            self._retry = RetryChooser(adventure, metrics, chapter)
            self._retry.chosen.connect(self.refresh)
            self.right.write_foot(self._retry)
        if chapter.number == 1 and not adventure.pack.id and not self._retry:
            self._guided = CheckBox(metrics, "guided", self.tr("Show us how to play, step by step"))
            self._guided.setChecked(not adventure.record.was_guided)
            self.right.write_foot(self._guided)
        if chapter.hourglass_seconds:
            text = self.tr("Play without the hourglass, with one drop fewer")
            unhurried = CheckBox(metrics, "without-hourglass", text)
            unhurried.clicked.connect(self._set_without_hourglass)
            unhurried.setChecked(adventure.team.without_hourglass)
            self.right.write_foot(unhurried)
        self._seats = Seats(adventure, metrics)
        start = MainButton(metrics, self.tr("Into the forest!"), self._start)
        self.right.write_foot(self._seats, elements.row(metrics.px(4), self._seats.button(), start))

    def _set_without_hourglass(self, without: bool) -> None:
        self.adventure.set_team(replace(self.adventure.team, without_hourglass=without))

    def _start(self) -> None:
        guided = self._guided is not None and self._guided.isChecked()
        self.adventure.start_chapter(self._chapter, self._help, guided=guided)
