"""Check a saved game move by move, and put what happened into words."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rulespal_desktop.errors import UserError
from rulespal_desktop.games import entry
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.koettel_alarm.game import Game
from rulespal_desktop.koettel_alarm.names import COLOUR_NAMES, DROPPING_NAMES, FIGURE_NAMES
from rulespal_desktop.koettel_alarm.pieces import Colour, Face, colour_of
from rulespal_desktop.koettel_alarm.rules import events
from rulespal_desktop.koettel_alarm.rules.apply import apply
from rulespal_desktop.koettel_alarm.rules.refusals import RefusedError
from rulespal_desktop.koettel_alarm.rules.scoring import tokens_for, winners
from rulespal_desktop.koettel_alarm.rules.state import Mode, opening


class Replay(NamedTuple):
    """`log` holds, for each move, a sentence for each thing that it brought about."""

    log: tuple[tuple[Phrase, ...], ...]
    outcome: Literal["running", "won", "shared"]
    winners: tuple[int, ...]


def replay(game: Game) -> Replay:
    """Raises `UserError` at the first move that the rules refuse, or if the moves lead somewhere else."""
    state = opening(game.state.setup)
    names = [COLOUR_NAMES[colour] for colour in state.setup.colours]
    log = []
    for number, action in enumerate(game.actions, 1):
        try:
            state, happened = apply(state, action)
        except RefusedError as refusal:
            message = translate("Koettel", "Move {number} breaks the rules: {reason}")
            raise UserError(message.format(number=number, reason=refusal.phrase)) from refusal
        log.append(tuple(describe(event, names, state.setup.mode) for event in happened))
    if state != game.state:
        raise UserError(translate("Koettel", "The saved moves do not lead to the saved position."))
    if not game.over:
        return Replay(tuple(log), "running", ())
    best = winners(state)
    return Replay(tuple(log), "won" if len(best) == 1 or state.setup.mode is Mode.TRAIL else "shared", best)


def retell(game: Game, names: Sequence[Phrase]) -> entry.Replay:
    """The seats go by their colours, as on the meadow."""
    log, outcome, _ = replay(game)
    return entry.Replay("koettel-alarm", len(log), outcome, [line for move in log for line in move])


def describe(event: events.Event, names: Sequence[Phrase | str], mode: Mode = Mode.CLASSIC) -> Phrase:
    """One sentence for the log or a screen reader. `names` are the seats'."""
    match event:
        case events.Rolled(seat, Face.FORK):
            return translate("Koettel", "{name} rolls the pitchfork.").format(name=names[seat])
        case events.Rolled(seat, face):
            sentence = translate("Koettel", "{name} rolls {colour}.")
            return sentence.format(name=names[seat], colour=COLOUR_NAMES[Colour(face.value)])
        case events.Alarm(seat):
            return translate("Koettel", "“Droppings Panic!” {name} sweeps.").format(name=names[seat])
        case events.Dropped(_, dropping):
            sentence = translate("Koettel", "A sheep leaves {dropping}.")
            return sentence.format(dropping=DROPPING_NAMES[colour_of(dropping)])
        case events.Lifted(seat):
            return translate("Koettel", "{name} takes a dropping off the meadow.").format(name=names[seat])
        case events.Sunk(seat, dropping):
            sentence = translate("Koettel", "{name} sweeps {dropping} into the hole.")
            return sentence.format(name=names[seat], dropping=DROPPING_NAMES[colour_of(dropping)])
        case events.FellOff(seat, dropping):
            sentence = translate("Koettel", "{name} sweeps {dropping} over the edge.")
            return sentence.format(name=names[seat], dropping=DROPPING_NAMES[colour_of(dropping)])
        case events.Knocked(seat, figure, True):
            sentence = translate("Koettel", "{name} knocks {figure} over.")
            return sentence.format(name=names[seat], figure=FIGURE_NAMES[figure])
        case events.Knocked(seat, figure):
            sentence = translate("Koettel", "{name} pushes {figure} out of the slot.")
            return sentence.format(name=names[seat], figure=FIGURE_NAMES[figure])
        case events.StoodUp(figure):
            return translate("Koettel", "Back in the slot: {figure}.").format(figure=FIGURE_NAMES[figure])
        case events.Cornered():
            return translate("Koettel", "The dropping is put in a corner.")
        case events.Holed():
            return translate("Koettel", "The dropping is put in the hole.")
        case events.Scored() if mode is Mode.TRAIL:
            return translate("Koettel", "The meadow is clean!")
        case events.Scored(_, left):
            payout = tuple(
                translate("Koettel", "{name} gets %n token(s)", "", tokens_for(count)).format(name=name)
                for name, count in zip(names, left, strict=True)
            )
            return translate("Koettel", "“I’m done!” {payout}.").format(payout=payout)
        case events.Won((seat,)):
            return translate("Koettel", "{name} wins!").format(name=names[seat])
        case events.Won(seats):
            return translate("Koettel", "A shared win: {names}!").format(names=tuple(names[s] for s in seats))
        case events.RoundBegan(number):
            return translate("Koettel", "Round {number} begins.").format(number=number)
