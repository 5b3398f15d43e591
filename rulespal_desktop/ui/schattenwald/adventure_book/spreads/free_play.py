"""Free play: any chapter, any allowed mix of rules, and a seed."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QWidget

from rulespal_desktop.schattenwald.campaign.free_play import MAX_SEED, Mix
from rulespal_desktop.schattenwald.campaign.novelties import LastingRule, Topic
from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.rules.mixes import Objection, objections, warnings
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.kit.widgets import announce
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import Spread
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import (
    BookButton,
    MainButton,
    Switch,
    field,
)
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.goal import goal_pictures, material
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.notes import note, rule_note
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.seats import Seats
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.stars import best_result
from rulespal_desktop.ui.schattenwald.explanations import explanation
from rulespal_desktop.ui.schattenwald.models.adventure import Adventure
from rulespal_desktop.ui.schattenwald.theme import Metrics
from rulespal_desktop.ui.services.container import Services

_TOPICS: tuple[Topic, ...] = (*SpecialRule, LastingRule.HOURGLASS)
_COLUMNS = 4


class FreePlaySpread(Spread):
    def __init__(self, adventure: Adventure, services: Services, metrics: Metrics) -> None:
        super().__init__(adventure, services, metrics)
        self._last_added: Topic | None = None
        self._chapter = self._chapter_box()
        self._picture = elements.Illustration(metrics, pictures.COVER)
        self._best = elements.Slot()
        self._goal, self._verdict = elements.Slot(), elements.Slot()
        caption = elements.label(self.tr("Deal number"), metrics.font(15), metrics.ink, wrap=False)
        self.left.write(
            elements.title_block(metrics, self.tr("Your campaign stays as it is"), self.tr("Free play")),
            self._chapter,
            self._picture,
            self._goal,
            self._best,
            None,
            elements.row(metrics.px(10), caption, self._seed_field()),
        )
        if adventure.record.free_game:
            go_on = partial(adventure.go_on, free=True)
            text = self.tr("Go on with your last free game")
            self.left.write_foot(BookButton(metrics, "go-on", text, go_on, pictures.tool("play")))
        self._switches = {topic: self._switch(topic) for topic in _TOPICS}
        grid = QGridLayout()
        grid.setSpacing(0)
        for place, switch in enumerate(self._switches.values()):
            grid.addWidget(switch, *divmod(place, _COLUMNS))
        self.right.write(
            elements.heading(metrics, self.tr("Mix the rules"), centred=True), grid, self._verdict, None
        )
        if adventure.keeps_secrets:
            self.left.write_foot(self.secrets_button(self.tr("Show all chapters and rules")))
        self._seats = Seats(adventure, metrics)
        self._start = MainButton(metrics, self.tr("Into the forest!"), self._ask_to_start, pictures.START)
        self.right.write_foot(self._seats.foot(self._start))

    @property
    def _mix(self) -> Mix:
        return self.adventure.mix

    def refresh(self) -> None:
        adventure, metrics, mix = self.adventure, self.metrics, self._mix
        chapter = mix.chapter_in(adventure.pack)
        setup = mix.setup(adventure.pack, adventure.team, adventure.progress)
        self._chapter.setCurrentIndex(chapter.number - 1)
        self._picture.show_picture(pictures.vignette(chapter))
        if not self._goal.shows(setup):
            laid_out = material(metrics, chapter, setup, bonus=False)
            self._goal.fill(elements.column(metrics.px(8), *goal_pictures(metrics, setup), laid_out))
        if not self._best.shows(best := adventure.record.campaign.best_of(mix)):
            self._best.fill(best_result(metrics, best, with_stars=True))
        for topic, switch in self._switches.items():
            switch.setChecked(mix.hourglass if topic is LastingRule.HOURGLASS else topic in mix.rules)
        blocked, hard = objections(setup), warnings(setup)
        if not self._verdict.shows((blocked, hard, self._last_added)):
            self._verdict.fill(self._verdict_on(blocked, hard))
        self._seats.show_team(setup.amulets)
        self._start.setEnabled(not blocked)

    def _verdict_on(self, blocked: list[Objection], hard: list[Objection]) -> QWidget:
        metrics = self.metrics
        if blocked or hard:
            text = "\n".join(say(objection.phrase) for objection in blocked or hard)
            announce(self, text)
            title = self.tr("That does not work") if blocked else self.tr("For the brave")
            picture = elements.BookPicture(
                pictures.piece("x-field") if blocked else pictures.OWL, metrics.px(46)
            )
            return note(metrics, picture, title, text, edge=metrics.red if blocked else None)
        if self._last_added:
            return rule_note(metrics, explanation(self._last_added), self.show_rule, large=True)
        text = self.tr(
            "Switch rules on and off as you like. Free play earns no marks and uses no bonus envelopes."
        )
        return elements.remark(metrics, text, centred=True)

    def _chapter_box(self) -> QComboBox:
        box = field(QComboBox(), self.metrics, "free-chapter", self.tr("Chapter"))
        box.addItems([f"{each.number}  {say(each.words.title)}" for each in self.adventure.known_chapters])
        box.setMaxVisibleItems(18)
        box.activated.connect(self._choose_chapter)
        return box

    def _seed_field(self) -> QLineEdit:
        seed = field(QLineEdit(), self.metrics, "free-seed", self.tr("Deal number"))
        seed.setValidator(
            QRegularExpressionValidator(QRegularExpression(f"[0-9]{{0,{len(str(MAX_SEED))}}}"), seed)
        )
        seed.setPlaceholderText(self.tr("Empty: a new deal every time"))
        seed.setToolTip(plain_tooltip(self.tr("The same number gives the same deal.")))
        seed.setText("" if self._mix.seed is None else str(self._mix.seed))
        seed.textEdited.connect(
            lambda text: self.adventure.set_mix(replace(self._mix, seed=int(text) if text else None))
        )
        return seed

    def _choose_chapter(self, place: int) -> None:
        self._last_added = None
        self.adventure.set_mix(Mix.of(self.adventure.pack.chapters[place], self._mix.seed))

    def _toggle(self, topic: Topic) -> None:
        chosen = {each for each, switch in self._switches.items() if switch.isChecked()}
        self._last_added = topic if topic in chosen else None
        rules = tuple(rule for rule in SpecialRule if rule in chosen)
        self.adventure.set_mix(replace(self._mix, rules=rules, hourglass=LastingRule.HOURGLASS in chosen))

    def _switch(self, topic: Topic) -> Switch:
        toggle = partial(self._toggle, topic)
        if topic in self.adventure.known_topics:
            rule = explanation(topic)
            switch = Switch(
                self.metrics, f"mix-{topic}", say(rule.title), toggle, rule.picture, say(rule.text)
            )
        else:
            switch = Switch(self.metrics, "", self.tr("Still secret"), toggle, pictures.piece("envelope"), "")
            switch.setEnabled(False)
        return switch

    def _ask_to_start(self) -> None:
        self.replace_free_game(
            partial(self.adventure.start_free_play, self._mix, self.adventure.team, self._mix.seed)
        )
