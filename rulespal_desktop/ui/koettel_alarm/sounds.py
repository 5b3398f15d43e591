"""Which sound goes with what has happened."""

from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.physics.meadow import Bump
from rulespal_desktop.koettel_alarm.rules import events

# The plop climbs a note with each dropping of one sweep, up to this many.
_PLOPS = 4


def noise_for(news: events.Event | Bump, match: Match) -> str | None:
    match news:
        case Bump(figure, strength) if strength > 0.2:
            return "clack" if figure is None else "wobble"
        case events.Alarm(seat):
            return "your-fork" if match.is_human(seat) else "alarm"
        case events.Sunk(seat, dropping) if match.state.owner(dropping) == seat:
            sweep = match.state.sweep
            return f"plop-{min(max(1, sweep.sunk), _PLOPS) if sweep else _PLOPS}"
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
