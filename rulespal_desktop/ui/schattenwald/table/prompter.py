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
from rulespal_desktop.schattenwald.bots.companions import Move
from rulespal_desktop.schattenwald.events import ChapterEnded
from rulespal_desktop.schattenwald.game import Events
from rulespal_desktop.schattenwald.rules.apply import CARD_CENTRE
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.schattenwald.view import OwlCall
from rulespal_desktop.schattenwald.words.log import describe
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.models.companion_runner import CompanionRunner
from rulespal_desktop.ui.schattenwald.models.replay import Replay
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.table import words
from rulespal_desktop.ui.schattenwald.table.chronicle import only_notes
from rulespal_desktop.ui.schattenwald.table.guide import MOVES, Guide
from rulespal_desktop.ui.schattenwald.table.input.drag import Drag
from rulespal_desktop.ui.schattenwald.table.referee import Referee, Remark
from rulespal_desktop.ui.schattenwald.table.views.box_area import BoxArea
from rulespal_desktop.ui.schattenwald.table.views.controls import Command, Prompt
from rulespal_desktop.ui.schattenwald.table.views.notes import NoteTray
from rulespal_desktop.ui.services.launch import RuleLink


@dataclass(frozen=True)
class Cast:
    """All that has a say in what the table does next."""

    sitting: Session
    referee: Referee
    hand: Drag
    company: CompanionRunner
    guide: Guide
    stage: BoxArea
    tray: NoteTray
    screening: Replay | None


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
            return self._replaying(cast.screening, portrait)
        news = " ".join(map(say, words.news_of(self._last_move, sitting.names)))
        if view.outcome:
            ending = describe(ChapterEnded(view.outcome), sitting.names)
            return Prompt(say(ending) if ending else "", news, pictures.piece("moon"))
        if sitting.covered:
            text = self.tr("Paused. The boxes stay closed until you go on.")
            return Prompt(text, "", pictures.tool("pause"))
        if remark := cast.referee.remark:
            return Prompt(say(remark.text), "", remark.picture or portrait, alarming=bool(remark.section))
        if cast.stage.aiming:
            return Prompt(self.tr("Click the owl in the box. That draws the card."), "", pictures.OWL)
        if cast.hand.held:
            return Prompt(say(words.carrying(cast.hand.held, cast.hand.places)), "", portrait)
        if cast.company.saying and not news:
            news = say(cast.company.saying[1])
        return self._pinning() or self._teaching() or self._whose_move(news, portrait)

    def _replaying(self, screening: Replay, portrait: str) -> Prompt:
        step = self.tr("Step {step} of {steps}").format(step=screening.step, steps=screening.steps)
        told = (describe(event, self._sitting.names) for event in self._last_move)
        text = " ".join(say(line) for line in told if line)
        return Prompt(text or self.tr("Step through the game. You can tilt the boxes."), step, portrait)

    def _pinning(self) -> Prompt | None:
        sitting, request = self._sitting, self._cast.company.request
        if sitting.view.peek or not (self._cast.tray.is_open or request):
            return None
        if self._cast.tray.is_open:
            text, holder = self.tr("Click what you saw in {name}’s box."), sitting.holder
        else:
            text = self.tr("{name} cannot see. Take a glimpse, and pin what you saw.")
            holder = request.seat if request else sitting.holder
        return Prompt(text.format(name=sitting.names[holder]), "", pictures.portrait(holder))

    def _teaching(self) -> Prompt | None:
        guide = self._cast.guide
        if lesson := guide.lesson:
            step = self.tr("Learning to play: {learnt} of {all}").format(learnt=guide.learnt, all=len(MOVES))
            return Prompt(say(lesson.words), step, pictures.OWL)
        if guide.just_finished:
            text = self.tr("Click a seat to look into its box, and find what the animals still need.")
            return Prompt(text, self.tr("Now you know every move!"), pictures.OWL)
        return None

    def _whose_move(self, news: str, portrait: str) -> Prompt:
        sitting, view = self._sitting, self._sitting.view
        if view.turn is not None and view.turn not in sitting.humans and not view.peek:
            text = self.tr("{name} is taking a turn.").format(name=sitting.names[view.turn])
            return Prompt(text, news, pictures.portrait(view.turn))
        if not sitting.humans:
            return Prompt(self.tr("The companions are playing."), news, portrait)
        return Prompt(say(words.prompt(view, sitting.holder, sitting.names)), news, portrait)

    def commands(self) -> list[Command]:
        cast, sitting, view = self._cast, self._sitting, self._sitting.view
        if cast.screening:
            return list(self._watching(cast.screening))
        if view.outcome:
            ending = Command("ending", self.tr("Read the ending"), self.leaving.emit, primary=True)
            review = Command("review", self.tr("What went wrong?"), self.reviewing.emit)
            return [ending] if view.outcome is Outcome.WON else [ending, review]
        if sitting.covered:
            return [Command("go-on", self.tr("Go on"), self._go_on, "P", primary=True)]
        if not sitting.humans:
            return [Command("pause", self.tr("Pause"), partial(sitting.set_paused, True), "P")]
        if sitting.memorising:
            return [self._move("remembered", self.tr("We’ll remember"), LookAway(), primary=True)]
        if cast.stage.aiming:
            return [
                Command("no-owl", self.tr("No owl after all"), partial(cast.stage.set_aiming, False), "O")
            ]
        if (remark := cast.referee.remark) and remark.anyway:
            return list(self._answers(remark))
        if request := cast.company.request:
            return [self._help(request)]
        if cast.tray.is_open:
            return list(self._with_the_tray_open())
        return [*self._playing(), *self._asides(remark)]

    def _help(self, request: Move) -> Command:
        if isinstance(request.action, Glimpse):
            return Command("help", self._glimpses(request.seat), self._cast.company.go_on, "G", primary=True)
        return Command("help", self.tr("Done pinning"), self._finish_helping, "G", primary=True)

    def _finish_helping(self) -> None:
        self._cast.tray.set_open(False)
        self._cast.company.go_on()

    def _with_the_tray_open(self) -> Iterator[Command]:
        sitting = self._sitting
        close = partial(self._cast.tray.set_open, False)
        yield Command("close-notes", self.tr("Done pinning"), close, primary=True)
        if sitting.holder in sitting.humans:
            yield self._draw(primary=False)
            if self._may_glimpse():
                yield self._move("glimpse", self._glimpses(sitting.seat), Glimpse(sitting.seat), "G")

    def _draw(self, *, primary: bool) -> Command:
        stage, holder = self._cast.stage, self._sitting.holder
        draw = partial(stage.draw_card, holder)
        return Command(
            "draw", self.tr("Draw card"), draw, "D", primary=primary, enabled=stage.may_draw(holder)
        )

    def _may_glimpse(self) -> bool:
        """Whether the person has another seat to look from. If not, the companions look unasked."""
        sitting = self._sitting
        return bool(sitting.view.seats[sitting.seat].box.glimpses_left) and len(sitting.humans) > 1

    def _playing(self) -> Iterator[Command]:
        cast, sitting, view = self._cast, self._sitting, self._sitting.view
        holder, seat = sitting.holder, sitting.seat
        if holder in sitting.humans:
            yield self._draw(primary=not self._may_glimpse())
        else:
            yield Command("ask", self.tr("Ask"), partial(cast.company.ask, holder), "A", primary=True)
        if (busy := sitting.busy_seat) is not None:
            text = self.tr("Take nothing") if view.seats[busy].offer else self.tr("Complete it later")
            yield self._move("end-turn", text, EndTurn(busy), "S")
            return
        waiting = seat if view.turn is None else view.turn
        if view.turn is not None or sitting.allows(StandStill(waiting)):
            yield self._move("stand-still", self.tr("Stand still"), StandStill(waiting), "S")
        if self._may_glimpse():
            yield self._move("glimpse", self._glimpses(seat), Glimpse(seat), "G", primary=True)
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
            yield Command("back", self.tr("I’ll decide myself"), back)
        else:
            yield Command("back", self.tr("Oh, wait!"), back, primary=True)
            yield Command("anyway", self.tr("Do it anyway"), agree)

    def _watching(self, screening: Replay) -> Iterator[Command]:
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
        if self._cast.screening or not only_notes(happened):
            self._last_move = happened
