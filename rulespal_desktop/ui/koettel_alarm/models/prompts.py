"""The line that says what can be done now, and what the seats are called."""

from collections.abc import Sequence
from math import atan2, hypot, tau

from PySide6.QtGui import QKeySequence

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.koettel_alarm.game import Player
from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.names import FIGURE_NAMES, MARK_NAMES
from rulespal_desktop.koettel_alarm.physics.fork import half_width
from rulespal_desktop.koettel_alarm.physics.layout import FIGURE_RADIUS, HOLE, SLOTS, Point, distance_to_path
from rulespal_desktop.koettel_alarm.pieces import Colour, Seat
from rulespal_desktop.ui.kit.language import say, short_name
from rulespal_desktop.ui.koettel_alarm.models.controls import ROLL_KEYS, InputMode

# A bot is the animal that goes with its colour.
_BOTS = {
    Colour.RED: ("hen", translate("Koettel", "Hen")),
    Colour.BLUE: ("duck", translate("Koettel", "Duck")),
    Colour.YELLOW: ("piglet", translate("Koettel", "Piglet")),
    Colour.PURPLE: ("cow", translate("Koettel", "Cow")),
}
LEVEL_NAMES = {
    Player.CLUMSY: translate("Koettel", "clumsy"),
    Player.RANDOM: translate("Koettel", "dreamy"),
    Player.HASTY: translate("Koettel", "hasty"),
    Player.CAREFUL: translate("Koettel", "careful"),
}


def seat_name(player: Player, colour: Colour, person: str) -> str:
    return short_name(person) if player is Player.HUMAN else say(_BOTS[colour][1])


def portrait(player: Player, colour: Colour) -> str:
    return f"players/{'child' if player is Player.HUMAN else _BOTS[colour][0]}"


def roll_key(seat: Seat) -> str:
    return QKeySequence(ROLL_KEYS[seat]).toString()


def prompt(match: Match, mode: InputMode, names: Sequence[str]) -> str:
    if not match.playing:
        return ""
    phrases = _for_sweeper(match, names), _for_roller(match, mode, names)
    return " ".join(say(phrase) for phrase in phrases if phrase)


def whereabouts(point: Point) -> str:
    """For ears: where a dropping lies, and what stands between it and the hole."""
    hour = round(atan2(point[0], -point[1]) / tau * 12) % 12 or 12
    where = translate("Koettel", "At {hour} o’clock, {distance} centimetres from the hole.")
    phrases = [where.format(hour=hour, distance=round(hypot(*point)))]
    for figure, slot in SLOTS.items():
        if distance_to_path(slot, point, HOLE) < FIGURE_RADIUS + half_width(False):
            phrases.append(translate("Koettel", "In the way: {figure}.").format(figure=FIGURE_NAMES[figure]))
    return " ".join(map(say, phrases))


def _for_sweeper(match: Match, names: Sequence[str]) -> Phrase | None:
    state = match.state
    if (seat := state.sweeper) is None:
        return None
    if not match.is_human(seat):
        busy = translate("Koettel", "{name} has a mishap to put right.")
        return (busy if state.halted else translate("Koettel", "{name} is sweeping.")).format(
            name=names[seat]
        )
    if state.knocked:
        text = translate("Koettel", "Oops! {name}, click on {figure} to go on sweeping.")
        return text.format(name=names[seat], figure=FIGURE_NAMES[state.knocked[0]])
    if not state.off_edge:
        text = translate("Koettel", "{name}, hold the mouse button and sweep {marks} into the hole!")
    elif state.owner(state.off_edge[0]) == seat:
        text = translate("Koettel", "Over the edge! {name}, put your dropping in a corner.")
    else:
        text = translate("Koettel", "Over the edge! {name}, put that dropping in the hole.")
    return text.format(name=names[seat], marks=MARK_NAMES[state.setup.colours[seat]])


def _for_roller(match: Match, mode: InputMode, names: Sequence[str]) -> Phrase | None:
    state, seat = match.state, match.state.roller
    if mode is InputMode.ROLLING:
        text: Phrase | None = translate("Koettel", "{name}, click or press Space to roll!")
    elif mode is InputMode.PICKING:
        text = translate("Koettel", "Your colour, {name}! Click one of your droppings to take it.")
    elif state.sweeper is None:
        text = translate("Koettel", "{name} has the die.")
    else:
        another = match.is_human(seat) and not match.solo and seat != state.sweeper
        text = translate("Koettel", "{name}, press {key} to roll!") if another else None
    return text and text.format(name=names[seat], key=roll_key(seat))
