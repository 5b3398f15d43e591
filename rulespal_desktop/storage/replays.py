"""Play the moves of a stored game again by the rules, and put them into words."""

from pathlib import Path
from pkgutil import resolve_name

from rulespal_desktop.errors import UserError
from rulespal_desktop.games import GAMES
from rulespal_desktop.games.entry import Replay
from rulespal_desktop.i18n import translate
from rulespal_desktop.storage import exports
from rulespal_desktop.storage.document import DamagedError, read_envelope
from rulespal_desktop.storage.people import SEATS, seat_name
from rulespal_desktop.storage.profile import PROFILE
from rulespal_desktop.storage.saved_game import SAVED_GAME, SavedGame, saved


def replay_file(path: Path) -> list[Replay]:
    """The game in a save, or the games in progress in a profile or an export."""
    envelope = read_envelope(path, exports.MAX_SIZE)
    if envelope.format in (PROFILE.name, exports.EXPORT):
        profile = exports.unpack(envelope, path).profile
        saves = [
            saved(running, tuple(person.name for person in profile.seated(game.id)))
            for game in GAMES
            if (running := profile.record(resolve_name(game.record)).running)
        ]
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
    if save.entry is None:
        message = translate("Replay", "This RulesPal does not have the game “{title}”.")
        raise UserError(message.format(title=save.title))
    names = [seat_name(save.seat_names, seat) for seat in range(SEATS)]
    replayed: Replay = resolve_name(save.entry.replay)(save.game, names)
    return replayed
