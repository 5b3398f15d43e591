"""The buttons for the moment, and the small tools beside them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import Signal

from rulespal_desktop.schattenwald.actions import (
    Action,
    EndTurn,
    Glimpse,
    LookAway,
    StandStill,
    Swap,
    Whisper,
)
from rulespal_desktop.schattenwald.bots.companions import Move
from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.rules.apply import CARD_CENTRE
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.schattenwald.view import OwlCall
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.models.interaction import Mode
from rulespal_desktop.ui.schattenwald.models.items.boxes import may_see_all
from rulespal_desktop.ui.schattenwald.models.items.rows import PlayModel
from rulespal_desktop.ui.schattenwald.models.moves import BoxAt
from rulespal_desktop.ui.schattenwald.models.remarks import Remark
from rulespal_desktop.ui.schattenwald.models.replay import Replay
from rulespal_desktop.ui.schattenwald.models.words import serves_no_goal
from rulespal_desktop.ui.schattenwald.pictures import tool


@dataclass(frozen=True)
class Command:
    id: str
    name: str
    icon: str
    do: Callable[[], object] | None = None
    key: str = ""
    primary: bool = False
    enabled: bool = True
    repeats: bool = False
    """Whether a double click does it twice."""
    costs_a_drop: bool = False


class CommandsModel(PlayModel[Command]):
    """A row that looks the same may act on another seat by now, so `do` is kept in none of them."""

    def refresh(self) -> None:
        self.set_rows([replace(command, do=None) for command in self.build()])

    def trigger(self, command_id: str) -> None:
        if do := next((each.do for each in self.build() if each.id == command_id and each.enabled), None):
            do()


class ToolsModel(CommandsModel):
    give_up_wanted = Signal()
    journal_wanted = Signal()

    def build(self) -> Iterator[Command]:
        session, interaction = self._session, self._interaction
        journal = Command("journal", self.tr("Story and log"), tool("journal"), self.journal_wanted.emit, "L")
        if session.watching or not session.humans:
            yield journal
            return
        busy = session.unlaid or interaction.resting_mode in (Mode.LOST, Mode.LOOKING)
        step, may_hint = (
            session.undo_name,
            interaction.may_act and not (busy or interaction.companions.request),
        )
        undo = self.tr("Undo {step}").format(step=say(step)) if step else self.tr("Undo")
        pin = partial(interaction.set_tray_open, not interaction.tray_open)
        pause = partial(session.set_paused, not session.paused)
        give_up = interaction.lost.offer_again if interaction.lost.shortage else self.give_up_wanted.emit
        if len(session.humans) > 1:
            yield self._arrangement()
        yield Command(
            "hint", self.tr("Hint"), tool("hint"), interaction.hint, "H", enabled=may_hint, repeats=True
        )
        yield Command(
            "note", self.tr("Pin a note"), pictures.piece("pin"), pin, "N", enabled=interaction.may_pin
        )
        yield Command("undo", undo, tool("undo"), session.undo, enabled=bool(step), repeats=True)
        yield journal
        yield Command("pause", self.tr("Pause"), tool("pause"), pause, "P", enabled=not session.view.outcome)
        yield Command("give-up", self.tr("Give up"), tool("give-up"), give_up, enabled=session.playable)

    def _arrangement(self) -> Command:
        together, possible = self._interaction.side_by_side, may_see_all(self._session)
        name = self.tr("One large box") if together else self.tr("All boxes side by side")
        switch = partial(self._interaction.set_side_by_side, not together)
        icon = tool("one-box" if together else "all-boxes")
        return Command("all-boxes", name, icon, switch, "V", enabled=possible, repeats=True)


class ButtonsModel(CommandsModel):
    leave_wanted = Signal()
    review_wanted = Signal()
    lessons_wanted = Signal()

    def build(self) -> Iterator[Command]:
        session, remark = self._session, self._interaction.remark
        match self._interaction.resting_mode:
            case Mode.WATCHING if self._interaction.replay:
                yield from self._watching(self._interaction.replay)
            case Mode.ENDED:
                leave = self.leave_wanted.emit
                yield Command("ending", self.tr("Read the ending"), tool("journal"), leave, primary=True)
                if session.view.outcome is not Outcome.WON:
                    yield Command(
                        "review", self.tr("What went wrong?"), tool("review"), self.review_wanted.emit
                    )
            case Mode.PAUSED:
                yield Command("go-on", self.tr("Go on"), tool("play"), session.go_on, "P", primary=True)
                yield Command("lessons", self.tr("Show me how"), tool("pointer"), self.lessons_wanted.emit)
            case Mode.LOST:
                lost = self._interaction.lost
                yield Command("end-here", self.tr("End here"), tool("journal"), lost.end_here, "E", True)
                yield Command("play-on", self.tr("Play on"), tool("play"), lost.play_on)
            case Mode.LOOKING:
                yield self._move(
                    "open-eyes", self.tr("Open your eyes!"), tool("eye"), LookAway(), "G", primary=True
                )
            case Mode.SPECTATING:
                yield Command(
                    "pause", self.tr("Pause"), tool("pause"), partial(session.set_paused, True), "P"
                )
            case Mode.MEMORISING:
                yield self._move(
                    "remembered", self.tr("We’ll remember"), tool("yes"), LookAway(), primary=True
                )
            case Mode.AIMING:
                stop = partial(self._interaction.set_aiming, False)
                yield Command("no-owl", self.tr("No owl after all"), tool("back"), stop, "O")
            case Mode.ASKED if remark:
                yield from self._answers(remark)
            case Mode.HELPING if request := self._interaction.companions.request:
                yield self._help(request)
            case Mode.PINNING:
                yield from self._with_the_tray_open()
            case _:
                yield from (*self._playing(), *self._asides(remark))

    def _help(self, request: Move) -> Command:
        if isinstance(request.action, Glimpse):
            go_on = self._interaction.companions.go_on
            return Command("help", self._glimpses(request.seat), tool("eye"), go_on, "G", primary=True)
        return Command("help", self.tr("Done pinning"), tool("yes"), self._finish_helping, "G", primary=True)

    def _finish_helping(self) -> None:
        self._interaction.set_tray_open(False)
        self._interaction.companions.go_on()

    def _with_the_tray_open(self) -> Iterator[Command]:
        session = self._session
        close = partial(self._interaction.set_tray_open, False)
        yield Command("close-notes", self.tr("Done pinning"), tool("yes"), close, primary=True)
        yield self._draw(primary=False)
        if self._may_glimpse():
            yield self._move("glimpse", self._glimpses(session.seat), tool("eye"), Glimpse(session.seat), "G")

    def _draw(self, *, primary: bool) -> Command:
        holder = self._session.holder
        draw, enabled = partial(self._interaction.draw, holder), self._interaction.may_draw(holder)
        return Command("draw", self.tr("Draw card"), tool("draw"), draw, "D", primary, enabled)

    def _may_glimpse(self) -> bool:
        """Whether the person has another seat to look from. If not, the companions look unasked."""
        session = self._session
        return bool(session.view.seats[session.seat].box.glimpses_left) and len(session.humans) > 1

    def _playing(self) -> Iterator[Command]:
        session, view, interaction = self._session, self._session.view, self._interaction
        holder, seat = session.holder, session.seat
        if session.unlaid:
            path = pictures.of(SpecialRule.INGREDIENT_PATH)
            yield Command("lay", self.tr("Lay it on the path"), path, session.lay, "S")
            return
        if not (session.choosing or holder == session.busy_seat):
            yield self._draw(primary=not self._may_glimpse())
        if holder not in session.humans:
            yield Command(
                "ask", self.tr("Ask"), tool("ask"), partial(interaction.companions.ask, holder), "A"
            )
        if (busy := session.busy_seat) is not None:
            text = self.tr("Take nothing") if view.seats[busy].offer else self.tr("Complete it later")
            yield self._move(
                "end-turn", text, tool("nothing"), EndTurn(busy), "S", primary=serves_no_goal(view)
            )
            return
        if self._may_glimpse():
            yield self._move("glimpse", self._glimpses(seat), tool("eye"), Glimpse(seat), "G", primary=True)
        elif view.helpers_look_freely and session.allows(Glimpse(seat)):
            yield self._move("glimpse", self.tr("Look again"), tool("eye"), Glimpse(seat), "G")
        may_swap = any(isinstance(action, Swap) and action.seat == seat for action in view.actions)
        swap = partial(interaction.pick_up, BoxAt(seat))
        yield Command("swap", self.tr("Swap boxes"), tool("swap"), swap, "W", enabled=may_swap)
        waiting = seat if view.turn is None else view.turn
        if view.turn is not None or session.allows(StandStill(waiting)):
            yield self._move(
                "stand-still", self.tr("Stand still"), tool("stand-still"), StandStill(waiting), "S"
            )
        if view.owl_call:
            blind = partial(interaction.draw, holder, CARD_CENTRE)
            call = blind if view.owl_call is OwlCall.BLIND else partial(interaction.set_aiming, True)
            yield Command(
                "owl", self.tr("An owl!"), pictures.OWL, call, "O", enabled=interaction.may_draw(holder)
            )
        if view.silent:
            hush = pictures.of(SpecialRule.SPEAKING_FORBIDDEN)
            whisper = self._move("whisper", self.tr("Whisper: 1 drop"), hush, Whisper(seat), "T")
            yield replace(whisper, costs_a_drop=True)

    def _asides(self, remark: Remark | None) -> Iterator[Command]:
        if remark and remark.section:
            show = partial(self._interaction.rule_wanted.emit, remark.section)
            yield Command("rule", self.tr("Read the rule"), tool("rule"), show, "R")
        elif self._interaction.guide.active:
            yield Command("skip-guide", self.tr("Skip the intro"), tool("skip"), self._interaction.guide.skip)

    def _answers(self, remark: Remark) -> Iterator[Command]:
        agree = partial(self._interaction.attempt, *remark.anyway, warned=True)
        back = partial(self._interaction.say, None)
        if remark.warns:
            yield Command("back", self.tr("Oh, wait!"), tool("back"), back, primary=True)
            yield Command("anyway", self.tr("Do it anyway"), tool("warning"), agree)
        else:
            yield Command("follow-hint", self.tr("Do that"), tool("yes"), agree, primary=True)
            yield Command("back", self.tr("I’ll decide myself"), tool("back"), back)

    def _watching(self, replay: Replay) -> Iterator[Command]:
        more, begun = replay.step < replay.steps, replay.step > 0
        yield Command("step-on", self.tr("Next step"), tool("step-on"), replay.forward, "N", True, more, True)
        yield Command(
            "step-back", self.tr("Step back"), tool("step-back"), replay.back, "B", False, begun, True
        )
        text, icon = (self.tr("Stop"), "pause") if replay.running else (self.tr("Play on"), "play")
        yield Command("run", text, tool(icon), replay.run_or_stop, "P", enabled=more)
        yield Command("close", self.tr("Back to the book"), tool("journal"), self.leave_wanted.emit)

    def _move(
        self, name: str, text: str, icon: str, action: Action, key: str = "", *, primary: bool = False
    ) -> Command:
        do = partial(self._interaction.attempt, action)
        return Command(name, text, icon, do, key, primary, self._session.allows(action))

    def _glimpses(self, holder: int) -> str:
        if self._session.view.helpers_look_freely:
            return self.tr("Eyes are closed")
        return self.tr("Glimpse ({left} left)").format(
            left=self._session.view.seats[holder].box.glimpses_left
        )
