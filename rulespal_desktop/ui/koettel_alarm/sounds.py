"""Which sound goes with what has happened."""

from rulespal_desktop.koettel_alarm.match import Match, News
from rulespal_desktop.koettel_alarm.physics.ground import Stir
from rulespal_desktop.koettel_alarm.physics.meadow import Bump
from rulespal_desktop.koettel_alarm.rules import events

# The plop climbs a note with each dropping of one sweep, and starts again after this many.
_PLOPS = 4


def noises_for(news: News, match: Match) -> tuple[str, ...]:
    """A knocked animal has its say, too."""
    noise = _noise_for(news, match)
    return (*([noise] if noise else []), *([news.figure.value] if isinstance(news, events.Knocked) else []))


def _noise_for(news: News, match: Match) -> str | None:
    match news:
        case Bump(figure, strength) if strength > 0.2:
            return "clack" if figure is None else "wobble"
        case Stir(cause):
            return cause.value
        case events.Dropped():
            return "toot"
        case events.Alarm(seat):
            return "your-fork" if match.is_human(seat) else "alarm"
        case events.Sunk(seat, dropping) if match.state.is_own(dropping, seat):
            sweep = match.state.sweep
            return f"plop-{(max(1, sweep.sunk) - 1) % _PLOPS + 1 if sweep else _PLOPS}"
        case events.Sunk() | events.Holed():
            return "plop"
        case events.Lifted():
            return "lift"
        case events.FellOff():
            return "off-edge"
        case events.Knocked():
            return "topple"
        case events.StoodUp() | events.Cornered():
            return "stand-up"
        case events.Scored():
            return "done"
        case events.RoundBegan():
            return "scatter"
    return None
