"""Play the moves of a stored game again by the rules, and put them into words."""

from pathlib import Path
from typing import Literal, NamedTuple

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.koettel_alarm import replay as koettel_alarm
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.storage import exports
from rulespal_desktop.storage.document import DamagedError, read_envelope
from rulespal_desktop.storage.profile import PROFILE, seat_name
from rulespal_desktop.storage.saved_game import SAVED_GAME, SavedGame, SchattenwaldSave, saved, title_of


class Replay(NamedTuple):
    game: str
    moves: int
    outcome: Literal["running", "won", "lost", "shared"]
    log: list[Phrase]


def replay_file(path: Path) -> list[Replay]:
    """The game in a save, or the games in progress in a profile or an export."""
    envelope = read_envelope(path, exports.MAX_SIZE)
    if envelope.format in (PROFILE.name, exports.EXPORT):
        profile = exports.unpack(envelope, path).profile
        running = (profile.schattenwald.running, profile.koettel_alarm.running)
        saves = [saved(game, profile.seat_names) for game in running if game]
    else:
        saves = [SAVED_GAME.unwrap(envelope, path)]
    if not saves:
        raise DamagedError(path, translate("Replay", "the profile has no game in progress"))
    try:
        return [replay(save) for save in saves]
    except UserError as error:
        message = translate("Replay", "{file} does not replay. {cause}")
        raise UserError(message.format(file=str(path), cause=error.phrase)) from error


def replay(save: SavedGame) -> Replay:
    """Raises `UserError` at a move that the rules refuse, or if the moves do not lead to the snapshot."""
    title, moves = title_of(save), len(save.game.actions)
    if not isinstance(save, SchattenwaldSave):
        swept = koettel_alarm.replay(save.game)
        return Replay(title, moves, swept.outcome, [line for move in swept.log for line in move])
    game = save.game
    game.verify()
    log = game.log([seat_name(save.seat_names, seat) for seat in range(len(game.players))])
    if game.outcome is None:
        return Replay(title, moves, "running", log)
    return Replay(title, moves, "won" if game.outcome is Outcome.WON else "lost", log)
