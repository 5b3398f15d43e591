"""The buttons for the moment, and the small tools beside them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import Signal

from rulespal_desktop.i18n import translate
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
from rulespal_desktop.schattenwald.rules.apply import CARD_CENTRE
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.schattenwald.view import OwlCall
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.models.interaction import Mode, Remark
from rulespal_desktop.ui.schattenwald.models.items.rows import PlayModel
from rulespal_desktop.ui.schattenwald.models.replay import Replay


@dataclass(frozen=True)
class Command:
    id: str
    name: str
    do: Callable[[], object] | None = None
    key: str = ""
    icon: str = ""
    primary: bool = False
    enabled: bool = True
    repeats: bool = False
    """Whether a double click does it twice."""


class CommandsModel(PlayModel[Command]):
    """A row that looks the same may act on another seat by now, so `do` is kept in none of them."""

    def refresh(self) -> None:
        self.set_rows([replace(command, do=None) for command in self.build()])

    def trigger(self, command_id: str) -> None:
        if do := next((each.do for each in self.build() if each.id == command_id and each.enabled), None):
            do()


class ToolsModel(CommandsModel):
    give_up_wanted = Signal()

    def build(self) -> list[Command]:
        session, interaction, tool = self._session, self._interaction, pictures.tool
        if session.watching or not session.humans:
            return []
        step, may_hint = session.undo_name, interaction.may_act and not interaction.companions.request
        undo = self.tr("Undo {step}").format(step=say(step)) if step else self.tr("Undo")
        pin = partial(interaction.set_tray_open, not interaction.tray_open)
        pause, give_up = partial(session.set_paused, not session.paused), self.give_up_wanted.emit
        return [
            Command(
                "note", self.tr("Pin a note"), pin, "N", pictures.piece("pin"), enabled=interaction.may_pin
            ),
            Command("hint", self.tr("Hint"), self._hint, "H", tool("hint"), enabled=may_hint),
            Command("undo", undo, session.undo, "", tool("undo"), enabled=bool(step), repeats=True),
            Command("pause", self.tr("Pause"), pause, "P", tool("pause"), enabled=not session.view.outcome),
            Command("give-up", self.tr("Give up"), give_up, "", tool("give-up"), enabled=session.playable),
        ]

    def _hint(self) -> None:
        hint = self._interaction.companions.hint()
        if hint is None:
            self._interaction.say(Remark(translate("Commands", "There is nothing for you to do just now.")))
            return
        self._interaction.set_tray_open(False)
        self._session.look_at(getattr(hint.action, "seat", self._session.holder))
        self._interaction.say(Remark(hint.reason, anyway=(hint.action,), picture=pictures.tool("hint")))


class ButtonsModel(CommandsModel):
    leave_wanted = Signal()
    review_wanted = Signal()

    def build(self) -> Iterator[Command]:
        session, remark = self._session, self._interaction.remark
        match self._interaction.resting_mode:
            case Mode.WATCHING if self._interaction.replay:
                yield from self._watching(self._interaction.replay)
            case Mode.ENDED:
                yield Command("ending", self.tr("Read the ending"), self.leave_wanted.emit, primary=True)
                if session.view.outcome is not Outcome.WON:
                    yield Command("review", self.tr("What went wrong?"), self.review_wanted.emit)
            case Mode.PAUSED:
                yield Command("go-on", self.tr("Go on"), session.go_on, "P", primary=True)
            case Mode.SPECTATING:
                yield Command("pause", self.tr("Pause"), partial(session.set_paused, True), "P")
            case Mode.MEMORISING:
                yield self._move("remembered", self.tr("We’ll remember"), LookAway(), primary=True)
            case Mode.AIMING:
                stop = partial(self._interaction.set_aiming, False)
                yield Command("no-owl", self.tr("No owl after all"), stop, "O")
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
            return Command(
                "help", self._glimpses(request.seat), self._interaction.companions.go_on, "G", primary=True
            )
        return Command("help", self.tr("Done pinning"), self._finish_helping, "G", primary=True)

    def _finish_helping(self) -> None:
        self._interaction.set_tray_open(False)
        self._interaction.companions.go_on()

    def _with_the_tray_open(self) -> Iterator[Command]:
        session = self._session
        close = partial(self._interaction.set_tray_open, False)
        yield Command("close-notes", self.tr("Done pinning"), close, primary=True)
        if session.holder in session.humans:
            yield self._draw(primary=False)
            if self._may_glimpse():
                yield self._move("glimpse", self._glimpses(session.seat), Glimpse(session.seat), "G")

    def _draw(self, *, primary: bool) -> Command:
        holder = self._session.holder
        draw, enabled = partial(self._interaction.draw, holder), self._interaction.may_draw(holder)
        return Command("draw", self.tr("Draw card"), draw, "D", primary=primary, enabled=enabled)

    def _may_glimpse(self) -> bool:
        """Whether the person has another seat to look from. If not, the companions look unasked."""
        session = self._session
        return bool(session.view.seats[session.seat].box.glimpses_left) and len(session.humans) > 1

    def _playing(self) -> Iterator[Command]:
        session, view = self._session, self._session.view
        holder, seat = session.holder, session.seat
        if holder in session.humans:
            yield self._draw(primary=not self._may_glimpse())
        else:
            yield Command(
                "ask", self.tr("Ask"), partial(self._interaction.companions.ask, holder), "A", primary=True
            )
        if (busy := session.busy_seat) is not None:
            text = self.tr("Take nothing") if view.seats[busy].offer else self.tr("Complete it later")
            yield self._move("end-turn", text, EndTurn(busy), "S")
            return
        waiting = seat if view.turn is None else view.turn
        if view.turn is not None or session.allows(StandStill(waiting)):
            yield self._move("stand-still", self.tr("Stand still"), StandStill(waiting), "S")
        if self._may_glimpse():
            yield self._move("glimpse", self._glimpses(seat), Glimpse(seat), "G", primary=True)
        if view.owl_call:
            blind = partial(self._interaction.attempt, Draw(holder, CARD_CENTRE))
            call = blind if view.owl_call is OwlCall.BLIND else partial(self._interaction.set_aiming, True)
            yield Command("owl", self.tr("An owl!"), call, "O", enabled=self._interaction.may_draw(holder))
        if view.silent:
            yield self._move("whisper", self.tr("Whisper: 1 drop"), Whisper(seat), "T")

    def _asides(self, remark: Remark | None) -> Iterator[Command]:
        if remark and remark.section:
            show = partial(self._interaction.rule_wanted.emit, remark.section)
            yield Command("rule", self.tr("Read the rule"), show, "R")
        elif self._interaction.guide.active:
            yield Command("skip-guide", self.tr("Skip the guide"), self._interaction.guide.skip)

    def _answers(self, remark: Remark) -> Iterator[Command]:
        agree = partial(self._interaction.attempt, *remark.anyway, warned=True)
        back = partial(self._interaction.say, None)
        if remark.picture:
            yield Command("follow-hint", self.tr("Do that"), agree, primary=True)
            yield Command("back", self.tr("I’ll decide myself"), back)
        else:
            yield Command("back", self.tr("Oh, wait!"), back, primary=True)
            yield Command("anyway", self.tr("Do it anyway"), agree)

    def _watching(self, replay: Replay) -> Iterator[Command]:
        more = replay.step < replay.steps
        yield Command(
            "step-on", self.tr("Next step"), replay.forward, "N", primary=True, enabled=more, repeats=True
        )
        yield Command(
            "step-back", self.tr("Step back"), replay.back, "B", enabled=replay.step > 0, repeats=True
        )
        text = self.tr("Stop") if replay.running else self.tr("Play on")
        yield Command("run", text, replay.run_or_stop, "P", enabled=more)
        yield Command("close", self.tr("Back to the book"), self.leave_wanted.emit)

    def _move(self, name: str, text: str, action: Action, key: str = "", *, primary: bool = False) -> Command:
        do = partial(self._interaction.attempt, action)
        return Command(name, text, do, key, primary=primary, enabled=self._session.allows(action))

    def _glimpses(self, holder: int) -> str:
        return self.tr("Glimpse ({left} left)").format(
            left=self._session.view.seats[holder].box.glimpses_left
        )
