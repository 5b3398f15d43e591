"""The endless forest: its next depth or the forest of the day, and the gate that keeps its secrets."""

from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from rulespal_desktop.schattenwald.campaign.pack import Chapter
from rulespal_desktop.schattenwald.endless.generator import chapter_in
from rulespal_desktop.schattenwald.endless.progress import Forest, ForestResult
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.trail.stars import STAR
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import Spread
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import BookButton, MainButton
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.goal import goal_pictures, material
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.notes import note, rule_notes
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.seats import Seats
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.stars import best_result, star_goals, star_row
from rulespal_desktop.ui.schattenwald.explanations import explanation
from rulespal_desktop.ui.schattenwald.models.adventure import Adventure
from rulespal_desktop.ui.schattenwald.models.pages import DAILY, ENDLESS, story_page
from rulespal_desktop.ui.schattenwald.tableau import Cutout, Tableau
from rulespal_desktop.ui.schattenwald.theme import Metrics
from rulespal_desktop.ui.services.container import Services


def _place_of(chapter: Chapter) -> Tableau:
    """Its landscape, with two of its animals at the sides so that the landmark shows."""
    animals = [pictures.of(task.animal) for task in chapter.tasks] or [pictures.OWL]
    cast = (Cutout(animal, x, 0.34) for animal, x in zip(animals, (0.16, 0.84), strict=False))
    return Tableau(pictures.landscape(chapter.setting), tuple(cast))


class ForestSpread(Spread):
    def __init__(self, adventure: Adventure, services: Services, metrics: Metrics, forest: Forest) -> None:
        super().__init__(adventure, services, metrics)
        self._forest = forest
        self._chapter = chapter = chapter_in(forest)
        self._material, self._seats = elements.Slot(), Seats(adventure, metrics)
        endless, words = adventure.record.endless, chapter.words
        best = endless.best_on(forest.day) if forest.day else None
        last = endless.last if endless.last and endless.last.forest.day == forest.day else None
        self.left.write(
            self.narrate(elements.title_block(metrics, say(forest.heading), say(words.title))),
            elements.Illustration(metrics, _place_of(chapter)),
            self.narrate(elements.prose(metrics, say(words.story), 15)),
            None,
        )
        other = (
            BookButton(metrics, "to-endless", self.tr("Endless forest"), self._swap, pictures.tool("firs"))
            if forest.day
            else BookButton(
                metrics, "to-daily", self.tr("Forest of the day"), self._swap, pictures.tool("sun")
            )
        )
        self.left.write_foot(
            *([self._result(last)] if last else []),
            star_goals(metrics, chapter, best, worded=not (metrics.compact or last)),
            best_result(metrics, best) if forest.day else self._way_down(),
            other,
        )
        self.right.write(
            self.narrate(elements.goal_line(metrics, say(words.goal) or self.tr("Your goal"))),
            *goal_pictures(metrics, chapter.setup(adventure.team.seats)),
            self._material,
            None,
            rule_notes(metrics, [explanation(rule) for rule in chapter.rules], self.show_rule),
            None,
        )
        if endless.running == forest:
            self._seats.hide()
            go_on = partial(adventure.go_on, free=True)
            self.right.write_foot(self._seats, MainButton(metrics, self.tr("Go on"), go_on, pictures.START))
        else:
            start = MainButton(metrics, self.tr("Into the forest!"), self._start, pictures.START)
            options = self._seats.hourglass_option(chapter)
            self.right.write_foot(self._seats.foot(start, *options))

    def refresh(self) -> None:
        team = self.adventure.team
        setup = team.seated(self._chapter.setup(team.seats))
        self._seats.show_team(setup.amulets, passable=False)
        if not self._material.shows(setup):
            self._material.fill(material(self.metrics, self._chapter, setup, bonus=False))

    def _way_down(self) -> QBoxLayout:
        endless = self.adventure.record.endless
        facts = (
            (pictures.tool("firs"), self.tr("Depth {depth}"), endless.depth, self.tr("The next depth")),
            (pictures.tool("tent"), self.tr("Camp {depth}"), endless.camp, self.tr("A loss leads back here")),
            (
                STAR,
                self.tr("Deepest {depth}"),
                endless.deepest or "–",
                self.tr("The deepest that you have won"),
            ),
        )
        parts = (
            part
            for picture, text, depth, about in facts
            for part in elements.fact(self.metrics, picture, text.format(depth=depth), about)
        )
        return elements.row(self.metrics.px(3), None, *parts, None)

    def _result(self, last: ForestResult) -> QWidget:
        metrics, won = self.metrics, last.score is not None
        if last.forest.day:
            text = (
                self.tr("Won! Tomorrow a new one grows.") if won else self.tr("Lost. You can try it again.")
            )
        else:
            text = (
                self.tr("Depth {depth} is won.") if won else self.tr("Lost at depth {depth}: back to camp.")
            )
        colour = metrics.green if won else metrics.red
        said = elements.label(text.format(depth=last.forest.depth), metrics.prose_font(15, bold=True), colour)
        stars = [star_row(metrics, len(last.score.stars), 26)] if last.score else []
        ribbon = elements.BookPicture(pictures.bookmark(won), metrics.px(28))
        return elements.PaperSlip(metrics, elements.row(metrics.px(6), ribbon, (said, 1), *stars), colour)

    def _swap(self) -> None:
        self.turn_to(ENDLESS if self._forest.day else DAILY)

    def _start(self) -> None:
        self.replace_free_game(partial(self.adventure.start_forest, self._forest))


class GateSpread(Spread):
    def __init__(self, adventure: Adventure, services: Services, metrics: Metrics) -> None:
        super().__init__(adventure, services, metrics)
        self.left.write(
            elements.title_block(metrics, self.tr("Beyond the last chapter"), self.tr("Endless forest")),
            elements.Illustration(metrics, pictures.ENDLESS_FOREST, most=400),
            None,
        )
        offers = (
            ("firs", self.tr("Ever deeper"), self.tr("New chapters without end, each a little harder.")),
            ("sun", self.tr("Forest of the day"), self.tr("One chapter a day, the same for everyone.")),
        )
        warning = self.tr("All the spirits and rules of the book live here, also those you have yet to meet.")
        self.right.write(
            *(
                note(
                    metrics,
                    elements.BookPicture(pictures.tool(picture), metrics.px(52)),
                    title,
                    text,
                    size=16,
                )
                for picture, title, text in offers
            ),
            elements.Illustration(metrics, pictures.piece("envelope"), most=150),
            self.narrate(elements.prose(metrics, warning, centred=True)),
            None,
        )
        self.right.write_foot(
            self.secrets_button(self.tr("Go in anyway")),
            MainButton(metrics, self.tr("On with the story"), self._turn_to_story),
        )

    def _turn_to_story(self) -> None:
        self.turn_to(story_page(self.adventure.pack, self.adventure.progress))
