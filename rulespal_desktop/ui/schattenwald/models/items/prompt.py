"""The words for the moment."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Signal

from rulespal_desktop.schattenwald.events import ChapterEnded, Debt, DropsLost, Swapped
from rulespal_desktop.schattenwald.game import Events
from rulespal_desktop.schattenwald.pieces import SpecialRule
from rulespal_desktop.schattenwald.words.log import describe
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.models import words
from rulespal_desktop.ui.schattenwald.models.guide import MOVES
from rulespal_desktop.ui.schattenwald.models.history import only_notes
from rulespal_desktop.ui.schattenwald.models.interaction import Interaction, Mode
from rulespal_desktop.ui.schattenwald.models.replay import Replay


@dataclass(frozen=True)
class Prompt:
    text: str
    news: str = ""
    """What has just happened or been said."""
    picture: str = ""
    sign: str = ""
    """A smaller picture beside it: what to do, or that it is refused."""
    alarming: bool = False


class PromptModel(QObject):
    value_changed = Signal()

    def __init__(self, interaction: Interaction) -> None:
        super().__init__(interaction)
        self._session, self._interaction = interaction.session, interaction
        self._last_move: Events = ()
        self.value = Prompt("")

    def refresh(self) -> None:
        if (prompt := self._prompt()) != self.value:
            self.value = prompt
            self.value_changed.emit()

    def remember(self, happened: Events) -> None:
        if self._interaction.replay or not only_notes(happened):
            self._last_move = happened

    def _prompt(self) -> Prompt:
        session, interaction, view = self._session, self._interaction, self._session.view
        portrait = session.portraits[session.seat if view.turn is None else view.turn]
        news = " ".join(map(say, words.news_of(self._last_move, session.names)))
        match interaction.mode:
            case Mode.WATCHING if interaction.replay:
                return self._replaying(interaction.replay, portrait)
            case Mode.ENDED if view.outcome:
                ending = describe(ChapterEnded(view.outcome), session.names)
                return Prompt(say(ending) if ending else "", news, pictures.piece("moon"))
            case Mode.PAUSED:
                return Prompt(
                    self.tr("Paused. The boxes stay closed until you go on."), "", pictures.tool("pause")
                )
            case Mode.LOST if not session.earns_marks:
                return Prompt(self.tr("This chapter can no longer be won."), news, pictures.tool("give-up"))
            case Mode.LOST:
                offer = self.tr("This chapter can no longer be won. Ending it here costs no bonus.")
                return Prompt(offer, news, pictures.BONUS, pictures.tool("give-up"))
            case _ if remark := interaction.remark:
                sign = (
                    pictures.tool("no")
                    if remark.section
                    else pictures.tool("warning")
                    if remark.warns
                    else remark.sign
                )
                # After a draw that nobody asked for, what came of it must not be missed.
                above = say(remark.heading) if remark.heading else news if remark.sign else ""
                return Prompt(say(remark.text), above, remark.picture or portrait, sign, bool(remark.section))
            case Mode.AIMING:
                return Prompt(say(words.AIM[interaction.device]), "", pictures.OWL, pictures.tool("pointer"))
            case Mode.CARRYING if interaction.held:
                text, sign = words.carrying(interaction.held, interaction.places)
                return Prompt(f"{say(text)} {say(words.PUT_BACK[interaction.device])}", "", portrait, sign)
            case _ if unlaid := session.unlaid:
                tile = pictures.of(view.path[unlaid.step])
                return Prompt(say(words.LAY[interaction.device]), "", tile, pictures.tool("pointer"))
            case Mode.HELPING | Mode.PINNING if not view.peek:
                return self._pinning()
        if interaction.companions.saying and not news:
            news = say(interaction.companions.saying[1])
        prompt = self._teaching() or self._whose_move(news or self._own_swap(), portrait)
        if thing := interaction.found:
            news = self.tr("Found: {thing}").format(thing=say(words.thing_name(thing)))
            return replace(prompt, news=news, picture=pictures.of(thing), sign=pictures.tool("eye"))
        if any(isinstance(event, DropsLost) and event.debt is Debt.SAND_RAN_OUT for event in self._last_move):
            glass = pictures.piece("hourglass")
            return replace(prompt, news=news, picture=glass, sign=pictures.tool("warning"), alarming=True)
        return prompt

    def _own_swap(self) -> str:
        """Where a portrait only passes the box on, nothing else says why another forest is in hand."""
        last = next(reversed(self._last_move), None)
        own = isinstance(last, Swapped) and last.seat in self._session.humans
        return say(line) if last and own and (line := describe(last, self._session.names)) else ""

    def _replaying(self, replay: Replay, portrait: str) -> Prompt:
        step = self.tr("Step {step} of {steps}").format(step=replay.step, steps=replay.steps)
        told = (describe(event, self._session.names) for event in self._last_move)
        text = " ".join(say(line) for line in told if line)
        return Prompt(text or self.tr("Step through the game. You can tilt the boxes."), step, portrait)

    def _pinning(self) -> Prompt:
        session, request = self._session, self._interaction.companions.request
        if self._interaction.tray_open:
            text, holder = self.tr("Choose what you saw in {name}’s box."), session.holder
        else:
            text = self.tr("{name} cannot see. Take a glimpse, and pin what you saw.")
            holder = request.seat if request else session.holder
        return Prompt(
            text.format(name=session.names[holder]), "", session.portraits[holder], pictures.piece("pin")
        )

    def _teaching(self) -> Prompt | None:
        guide = self._interaction.guide
        if lesson := guide.lesson:
            step = self.tr("Learning to play: {learnt} of {all}").format(learnt=guide.learnt, all=len(MOVES))
            return Prompt(say(lesson.words(self._interaction.device)), step, pictures.OWL, lesson.value)
        if guide.just_finished:
            text = self.tr("Look into every box, and give each card to the friend who needs it.")
            return Prompt(text, self.tr("Now you know every move!"), pictures.OWL)
        return None

    def _whose_move(self, news: str, portrait: str) -> Prompt:
        session, view = self._session, self._session.view
        if view.turn is not None and view.turn not in session.humans and not view.peek:
            text = self.tr("{name} is taking a turn.").format(name=session.names[view.turn])
            return Prompt(text, news, session.portraits[view.turn])
        if not session.humans:
            return Prompt(self.tr("The companions are playing."), news, portrait)
        words_now, sign = words.prompt(
            view, session.holder, session.names, self._interaction.device, earns_marks=session.earns_marks
        )
        if news and sign == pictures.of(SpecialRule.SIMULTANEOUS):
            return Prompt(news, "", portrait, sign)
        if news and sign in (pictures.tool("tilt"), pictures.of(SpecialRule.NECK_STIFFENING)):
            # The news needs the room, and whoever has caused any knows how to play.
            return Prompt(
                self.tr("{name}, your turn.").format(name=session.names[session.seat]), news, portrait
            )
        return Prompt(say(words_now), news, portrait, sign)
