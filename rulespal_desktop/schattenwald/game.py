"""One attempt at a chapter: its opening, every action since, and the state that they lead to."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rulespal_desktop.errors import UserError
from rulespal_desktop.games.entry import Replay
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.actions import Action, Concede, GiveUp, LookAway, Tick
from rulespal_desktop.schattenwald.pieces import Player
from rulespal_desktop.schattenwald.refusals import RefusalError
from rulespal_desktop.schattenwald.rules.apply import apply
from rulespal_desktop.schattenwald.rules.deal import deal
from rulespal_desktop.schattenwald.rules.soundness import is_sound_opening
from rulespal_desktop.schattenwald.senses import Senses, senses_of
from rulespal_desktop.schattenwald.setup import Setup
from rulespal_desktop.schattenwald.state import Outcome, State
from rulespal_desktop.schattenwald.words.log import Names, describe, numbered_seats, step_name

Events = tuple[events.Event, ...]


class Game(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A step is one action of the person's, with whatever the companions did after it."""

    chapter: int | None = None
    """Its number in the book. The rules never read it."""
    opening: State
    actions: tuple[Action, ...] = ()
    state: State
    sealed: int = 0
    """How many of the actions lie before the last reveal, and so are final."""
    undone: tuple[tuple[Action, ...], ...] = ()
    """The steps that can be redone, the next one last."""
    practice: bool = False
    """Whether undo may cross a reveal."""
    assisted: bool = False
    """Whether it has."""
    hints: tuple[int, int, int] = (0, 0, 0)
    """How often a hint said where to look, what is there, and the move. Undo takes none back."""

    @classmethod
    def start(
        cls,
        setup: Setup,
        players: Sequence[Player],
        seed: int,
        practice: bool = False,
        chapter: int | None = None,
    ) -> "Game":
        opening = deal(setup, seed, players)
        return cls(chapter=chapter, opening=opening, state=opening, practice=practice)

    @property
    def setup(self) -> Setup:
        return self.opening.setup

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(seat.player for seat in self.opening.seats)

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def senses(self) -> Senses:
        return senses_of(self.state, self.actions)

    @property
    def move_was_hinted(self) -> bool:
        return self.hints[-1] > 0

    def hinted(self, step: int) -> "Game":
        """With that step of a hint, from 0 to 2, on record."""
        where, what, move = (count + (number == step) for number, count in enumerate(self.hints))
        return replace(self, hints=(where, what, move))

    def play(self, action: Action) -> tuple["Game", Events]:
        """Raises `RefusalError` if the action is not allowed."""
        state, caused = apply(self.state, action)
        earlier = self.actions
        if isinstance(action, Tick) and earlier and isinstance(earlier[-1], Tick):
            earlier, action = earlier[:-1], Tick(at=state.clock)
        actions = (*earlier, action)
        return replace(
            self,
            actions=actions,
            state=state,
            sealed=len(actions) if any(map(_is_final, caused)) else self.sealed,
            undone=self.undone if isinstance(action, Tick | LookAway) else (),
        ), caused

    @property
    def undo_name(self) -> Phrase | None:
        """The step that `undo` would take back; None if there is none."""
        start = self._last_step()
        return None if start is None else step_name(self.actions[start])

    @property
    def redo_name(self) -> Phrase | None:
        return step_name(self.undone[-1][0]) if self.undone else None

    def undo(self, at: int = 0) -> "Game":
        """Take back the last step, if any. The sand that has run until `at` stays run."""
        start = self._last_step()
        if start is None:
            return self
        game = self._rewound(start)
        if game.state.hourglass and (now := max(at, self.state.clock)) > game.state.clock:
            game, _ = game.play(Tick(at=now))
        step = tuple(action for action in self.actions[start:] if not isinstance(action, Tick))
        return replace(game, undone=(*self.undone, step), assisted=self.assisted or start < self.sealed)

    def redo(self, at: int = 0) -> tuple["Game", Events]:
        """Play the last undone step again, as far as it is still allowed at this later time."""
        if not self.undone:
            return self, ()
        game, happened = self, list[events.Event]()
        for action in self.undone[-1]:
            try:
                game, caused = game.play(replace(action, at=max(at, action.at)))
            except RefusalError:
                return replace(game, undone=()), tuple(happened)
            happened += caused
        return replace(game, undone=() if game.outcome else self.undone[:-1]), tuple(happened)

    def replay(self) -> Iterator[tuple[Action, State, Events]]:
        """Each action from the opening on, with the state after it and what it caused."""
        state = self.opening
        for action in self.actions:
            state, caused = apply(state, action)
            yield action, state, caused

    def log(self, names: Names = ()) -> list[Phrase]:
        names = names or numbered_seats(len(self.players))
        hushed = self.state.silent and not self.outcome
        lines = (describe(event, names, hushed) for _, _, caused in self.replay() for event in caused)
        return [line for line in lines if line]

    def verify(self) -> None:
        """Raises `UserError` unless the actions, played by the rules from the opening, lead to the state."""
        if not is_sound_opening(self.opening):
            raise UserError(translate("Game", "The game does not begin with a proper deal."))
        state, sealed = self.opening, 0
        for number, action in enumerate(self.actions, 1):
            try:
                state, caused = apply(state, action)
            except RefusalError as refusal:
                phrase = translate("Game", "Move {number} breaks the rules: {reason}")
                raise UserError(phrase.format(number=number, reason=refusal.phrase)) from refusal
            sealed = number if any(map(_is_final, caused)) else sealed
        redoable = all(step and not isinstance(step[0], Tick | LookAway) for step in self.undone)
        if (state, sealed) != (self.state, self.sealed) or not redoable:
            raise UserError(translate("Game", "The moves do not lead to the saved position."))

    def _last_step(self) -> int | None:
        for index in reversed(range(0 if self.practice else self.sealed, len(self.actions))):
            action = self.actions[index]
            if isinstance(action, Tick | LookAway):
                continue
            if isinstance(action, GiveUp | Concede) or self.opening.seats[action.seat].is_human:
                return index
        return None

    def _rewound(self, length: int) -> "Game":
        game = replace(self, actions=(), state=self.opening, sealed=0)
        for action in self.actions[:length]:
            game, _ = game.play(action)
        return game


def retell(game: Game, names: Names) -> Replay:
    game.verify()
    replay = Replay("schattenwald", len(game.actions), "running", game.log(names[: len(game.players)]))
    return (
        replay._replace(outcome="won" if game.outcome is Outcome.WON else "lost") if game.outcome else replay
    )


def _is_final(event: events.Event) -> bool:
    # Taking back a paid move would return its drop and keep the time or the look that it bought.
    # Taking back the end of a peek would show it again.
    if isinstance(event, events.Swapped):
        return event.new_view
    return isinstance(
        event, events.CardDrawn | events.PeekBegan | events.PeekEnded | events.DropsLost | events.ChapterEnded
    )
