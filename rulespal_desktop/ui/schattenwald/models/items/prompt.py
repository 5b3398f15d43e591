"""The words for the moment."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from rulespal_desktop.schattenwald.events import ChapterEnded
from rulespal_desktop.schattenwald.game import Events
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
        portrait = pictures.portrait(
            session.holder if view.turn is None or session.holder == session.seat else view.turn
        )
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
            case _ if remark := interaction.remark:
                return Prompt(say(remark.text), "", remark.picture or portrait, alarming=bool(remark.section))
            case Mode.AIMING:
                return Prompt(self.tr("Click the owl in the box. That draws the card."), "", pictures.OWL)
            case Mode.CARRYING if interaction.held:
                return Prompt(say(words.carrying(interaction.held, interaction.places)), "", portrait)
            case Mode.HELPING | Mode.PINNING if not view.peek:
                return self._pinning()
        if interaction.companions.saying and not news:
            news = say(interaction.companions.saying[1])
        return self._teaching() or self._whose_move(news, portrait)

    def _replaying(self, replay: Replay, portrait: str) -> Prompt:
        step = self.tr("Step {step} of {steps}").format(step=replay.step, steps=replay.steps)
        told = (describe(event, self._session.names) for event in self._last_move)
        text = " ".join(say(line) for line in told if line)
        return Prompt(text or self.tr("Step through the game. You can tilt the boxes."), step, portrait)

    def _pinning(self) -> Prompt:
        session, request = self._session, self._interaction.companions.request
        if self._interaction.tray_open:
            text, holder = self.tr("Click what you saw in {name}’s box."), session.holder
        else:
            text = self.tr("{name} cannot see. Take a glimpse, and pin what you saw.")
            holder = request.seat if request else session.holder
        return Prompt(text.format(name=session.names[holder]), "", pictures.portrait(holder))

    def _teaching(self) -> Prompt | None:
        guide = self._interaction.guide
        if lesson := guide.lesson:
            step = self.tr("Learning to play: {learnt} of {all}").format(learnt=guide.learnt, all=len(MOVES))
            return Prompt(say(lesson.words), step, pictures.OWL)
        if guide.just_finished:
            text = self.tr("Click a seat to look into its box, and find what the animals still need.")
            return Prompt(text, self.tr("Now you know every move!"), pictures.OWL)
        return None

    def _whose_move(self, news: str, portrait: str) -> Prompt:
        session, view = self._session, self._session.view
        if view.turn is not None and view.turn not in session.humans and not view.peek:
            text = self.tr("{name} is taking a turn.").format(name=session.names[view.turn])
            return Prompt(text, news, pictures.portrait(view.turn))
        if not session.humans:
            return Prompt(self.tr("The companions are playing."), news, portrait)
        return Prompt(say(words.prompt(view, session.holder, session.names)), news, portrait)
