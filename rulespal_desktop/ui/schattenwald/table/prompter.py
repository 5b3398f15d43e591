"""Chooses the words and the buttons for the moment."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from rulespal_desktop.schattenwald.actions import (
    Action,
    Draw,
    EndTurn,
    Glimpse,
    LookAway,
    StandStill,
    Whisper,
)
from rulespal_desktop.schattenwald.events import ChapterEnded, Pinned
from rulespal_desktop.schattenwald.game import Events
from rulespal_desktop.schattenwald.log import describe
from rulespal_desktop.schattenwald.rules import CARD_CENTRE
from rulespal_desktop.schattenwald.state import Outcome, PeekKind
from rulespal_desktop.schattenwald.view import OwlCall
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.launch import RuleLink
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.table import words
from rulespal_desktop.ui.schattenwald.table.company import Company
from rulespal_desktop.ui.schattenwald.table.controls import Command, Prompt
from rulespal_desktop.ui.schattenwald.table.guide import MOVES, Guide
from rulespal_desktop.ui.schattenwald.table.hand import Hand
from rulespal_desktop.ui.schattenwald.table.referee import Referee, Remark
from rulespal_desktop.ui.schattenwald.table.screening import Screening
from rulespal_desktop.ui.schattenwald.table.sitting import Sitting
from rulespal_desktop.ui.schattenwald.table.stage import Stage


@dataclass(frozen=True)
class Cast:
    """All that has a say in what the table does next."""

    sitting: Sitting
    referee: Referee
    hand: Hand
    company: Company
    guide: Guide
    stage: Stage
    screening: Screening | None


class Prompter(QObject):
    leaving = Signal()
    reviewing = Signal()

    def __init__(self, cast: Cast) -> None:
        super().__init__(cast.sitting)
        self._cast, self._sitting = cast, cast.sitting
        self._last_move: Events = ()
        cast.sitting.moved.connect(self._remember)

    def prompt(self) -> Prompt:
        cast, sitting, view = self._cast, self._sitting, self._sitting.view
        portrait = pictures.portrait(
            sitting.holder if view.turn is None or sitting.holder == sitting.seat else view.turn
        )
        if cast.screening:
            told = (describe(event, sitting.names) for event in self._last_move)
            text = self.tr("Step {step} of {steps}").format(
                step=cast.screening.step, steps=cast.screening.steps
            )
            return Prompt(" ".join(say(line) for line in told if line), text, portrait)
        news = " ".join(map(say, words.news_of(self._last_move, sitting.names)))
        if view.outcome:
            ending = describe(ChapterEnded(view.outcome), sitting.names)
            return Prompt(say(ending) if ending else "", news, pictures.piece("moon"))
        if sitting.covered:
            return Prompt(
                self.tr("Paused. The boxes stay closed until you go on."), "", pictures.tool("pause")
            )
        if remark := cast.referee.remark:
            return Prompt(say(remark.text), "", remark.picture or portrait, alarming=bool(remark.section))
        if cast.stage.aiming:
            return Prompt(self.tr("Click the owl in the box. That draws the card."), "", pictures.OWL)
        if lesson := cast.guide.lesson:
            step = self.tr("Learning to play: {learnt} of {all}").format(
                learnt=cast.guide.learnt, all=len(MOVES)
            )
            return Prompt(say(lesson.words), step, pictures.OWL)
        if cast.guide.just_finished:
            text = self.tr("Click a seat to look into its box, and find what the animals still need.")
            return Prompt(text, self.tr("Now you know every move!"), pictures.OWL)
        if cast.hand.held:
            return Prompt(say(words.carrying(cast.hand.held)), "", portrait)
        if cast.company.saying and not news:
            news = say(cast.company.saying[1])
        if (move := cast.company.move) and move.waits_for_person:
            text = self.tr("{name} cannot see. Take a glimpse, and pin what you saw.")
            return Prompt(text.format(name=sitting.names[move.seat]), news, pictures.portrait(move.seat))
        if view.turn is not None and view.turn not in sitting.humans and not view.peek:
            text = self.tr("{name} is taking a turn.").format(name=sitting.names[view.turn])
            return Prompt(text, news, pictures.portrait(view.turn))
        return Prompt(
            say(words.prompt(view, sitting.holder, sitting.names)) if sitting.humans else "", news, portrait
        )

    def commands(self) -> list[Command]:
        cast, sitting, view = self._cast, self._sitting, self._sitting.view
        if cast.screening:
            return list(self._watching(cast.screening))
        if view.outcome:
            ending = Command("ending", self.tr("Read the ending"), self.leaving.emit, primary=True)
            review = Command("review", self.tr("What went wrong?"), self.reviewing.emit)
            return [ending] if view.outcome is Outcome.WON else [ending, review]
        if sitting.covered or not sitting.humans:
            return [Command("go-on", self.tr("Go on"), self._go_on, primary=True, enabled=sitting.covered)]
        if view.peek and view.peek.kind is PeekKind.AMULETS:
            return [self._move("remembered", self.tr("We'll remember"), LookAway(), primary=True)]
        if cast.stage.aiming:
            return [
                Command("no-owl", self.tr("No owl after all"), partial(cast.stage.set_aiming, False), "O")
            ]
        if (remark := cast.referee.remark) and remark.anyway:
            return list(self._answers(remark))
        return [*self._playing(), *self._asides(remark)]

    def _playing(self) -> Iterator[Command]:
        cast, sitting, view = self._cast, self._sitting, self._sitting.view
        holder, seat = sitting.holder, sitting.seat
        if (move := cast.company.move) and move.waits_for_person:
            glimpsing = isinstance(move.action, Glimpse)
            text = self._glimpses(move.seat) if glimpsing else self.tr("Done pinning")
            yield Command("help", text, cast.company.go_on, "G", primary=True)
            return
        if holder not in sitting.humans:
            yield Command("ask", self.tr("Ask"), partial(cast.company.ask, holder), "A", primary=True)
        else:
            draw = partial(cast.stage.draw_card, holder)
            yield Command(
                "draw", self.tr("Draw card"), draw, "D", primary=True, enabled=cast.stage.may_draw(holder)
            )
        busy = next((number for number in sitting.humans if view.seats[number].in_the_forest), None)
        if busy is not None:
            text = self.tr("Take nothing") if view.seats[busy].offer else self.tr("Leave the task")
            yield self._move("end-turn", text, EndTurn(busy), "S")
            return
        waiting = seat if view.turn is None else view.turn
        if view.turn is not None or sitting.allows(StandStill(waiting)):
            yield self._move("stand-still", self.tr("Stand still"), StandStill(waiting), "S")
        if view.seats[seat].box.glimpses_left and len(sitting.humans) > 1:
            yield self._move("glimpse", self._glimpses(seat), Glimpse(seat), "G")
        if view.owl_call:
            blind = partial(cast.referee.attempt, Draw(holder, CARD_CENTRE))
            call = blind if view.owl_call is OwlCall.BLIND else partial(cast.stage.set_aiming, True)
            yield Command("owl", self.tr("An owl!"), call, "O", enabled=cast.stage.may_draw(holder))
        if view.silent:
            yield self._move("whisper", self.tr("Whisper: 1 drop"), Whisper(seat), "T")

    def _asides(self, remark: Remark | None) -> Iterator[Command]:
        if remark and remark.section:
            link = RuleLink("schattenwald", remark.section)
            yield Command(
                "rule",
                self.tr("Read the rule"),
                partial(self._sitting.services.navigator.show_rule, link),
                "R",
            )
        elif self._cast.guide.active:
            yield Command("skip-guide", self.tr("Skip the guide"), self._cast.guide.skip)

    def _answers(self, remark: Remark) -> Iterator[Command]:
        referee = self._cast.referee
        agree = partial(referee.attempt, *remark.anyway, warned=True)
        back = partial(referee.say, None)
        if remark.picture:
            yield Command("follow-hint", self.tr("Do that"), agree, primary=True)
            yield Command("back", self.tr("I'll decide myself"), back)
        else:
            yield Command("back", self.tr("Oh, wait!"), back, primary=True)
            yield Command("anyway", self.tr("Do it anyway"), agree)

    def _watching(self, screening: Screening) -> Iterator[Command]:
        more = screening.step < screening.steps
        yield Command(
            "step-on", self.tr("Next step"), screening.forward, "N", primary=True, enabled=more, repeats=True
        )
        yield Command(
            "step-back", self.tr("Step back"), screening.back, "B", enabled=screening.step > 0, repeats=True
        )
        text = self.tr("Stop") if screening.running else self.tr("Play on")
        yield Command("run", text, screening.run_or_stop, "P", enabled=more)
        yield Command("close", self.tr("Back to the book"), self.leaving.emit)

    def _move(self, name: str, text: str, action: Action, key: str = "", *, primary: bool = False) -> Command:
        do = partial(self._cast.referee.attempt, action)
        return Command(name, text, do, key, primary=primary, enabled=self._sitting.allows(action))

    def _glimpses(self, holder: int) -> str:
        return self.tr("Glimpse ({left} left)").format(
            left=self._sitting.view.seats[holder].box.glimpses_left
        )

    def _go_on(self) -> None:
        self._sitting.interrupted = False
        self._sitting.set_paused(False)

    def _remember(self, happened: Events) -> None:
        # A companion's report follows a draw at once, and must not wipe out its news.
        if self._cast.screening or not (happened and all(isinstance(event, Pinned) for event in happened)):
            self._last_move = happened
