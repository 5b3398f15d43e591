"""What can be done now, in words and in pictures, for the device that is in use."""

from collections.abc import Sequence
from math import atan2, dist, tau
from typing import Final, NamedTuple

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.koettel_alarm.match import Match
from rulespal_desktop.koettel_alarm.names import FIGURE_NAMES, MARK_NAMES
from rulespal_desktop.koettel_alarm.physics.fork import half_width
from rulespal_desktop.koettel_alarm.physics.layout import FIGURE_RADIUS, Point, distance_to_path
from rulespal_desktop.koettel_alarm.physics.meadow import Meadow
from rulespal_desktop.koettel_alarm.pieces import Figure, Seat, colour_of
from rulespal_desktop.koettel_alarm.record import Steering
from rulespal_desktop.koettel_alarm.rules.refusals import Reason
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.koettel_alarm.models.controls import Controls, InputMode
from rulespal_desktop.ui.koettel_alarm.models.keys import KEY_SETS, key_name
from rulespal_desktop.ui.koettel_alarm.paints import picture
from rulespal_desktop.ui.services.devices import Device
from rulespal_desktop.ui.services.occupants import Occupant

_SPACE: Final = translate("Koettel", "Space")
_ROLL: Final = {
    Device.MOUSE: translate("Koettel", "{name}, click to roll!"),
    Device.KEYS: translate("Koettel", "{name}, press {key} to roll!"),
    Device.TOUCH: translate("Koettel", "{name}, tap your die to roll!"),
}
_PICK: Final = {
    Device.MOUSE: translate("Koettel", "Your colour, {name}! Click one of your droppings to take it."),
    Device.KEYS: translate("Koettel", "Your colour, {name}! Press {key} to take a dropping."),
    Device.TOUCH: translate("Koettel", "Your colour, {name}! Tap one of your droppings to take it."),
}
_SWEEP: Final = {
    Device.MOUSE: translate("Koettel", "{name}, hold the mouse button and sweep {marks} into the hole!"),
    Device.KEYS: translate(
        "Koettel", "{name}, aim with {aim} and hold {key} to sweep {marks} into the hole!"
    ),
    Device.TOUCH: translate("Koettel", "{name}, push {marks} into the hole with your finger!"),
}
_STAND_UP: Final = {
    Device.MOUSE: translate("Koettel", "Oops! {name}, click on {figure} to go on sweeping."),
    Device.KEYS: translate("Koettel", "Oops! {name}, press {key} to help {figure} up."),
    Device.TOUCH: translate("Koettel", "Oops! {name}, tap {figure} to go on sweeping."),
}
_RIGHT_PLACES: Final = {Reason.BELONGS_IN_CORNER: "icons/corner", Reason.BELONGS_IN_HOLE: "icons/hole"}


class MeadowPrompt(NamedTuple):
    """`brief` is for ears that have heard `text` before. It is empty where nobody need be told."""

    text: str = ""
    pictures: tuple[str, ...] = ()
    brief: str = ""


class Means(NamedTuple):
    """What a seat is told to use. Its card and the prompt both say this."""

    device: Device
    key: str
    picture: str


class Prompter(NamedTuple):
    match: Match
    controls: Controls
    occupants: Sequence[Occupant]
    device: Device

    def prompt(self) -> MeadowPrompt:
        if not self.match.playing:
            return MeadowPrompt()
        sweeper, roller = self._for_sweeper(), self._for_roller()
        main = sweeper if self.match.is_human(self.match.state.sweeper) or not roller.brief else roller
        return main._replace(
            text=f"{sweeper.text} {roller.text}".strip(), pictures=main.pictures or roller.pictures
        )

    def to_roll(self, seat: Seat) -> Means:
        """Several people share no mouse and no space bar."""
        own_key = not self.match.solo or self.controls.inputs[seat].steering is not Steering.POINTER
        return self._means(seat, own_key and self.device is not Device.TOUCH)

    def _means(self, seat: Seat, own_key: bool) -> Means:
        if own_key:
            key = key_name(self.controls.inputs[seat].key)
            return Means(Device.KEYS, key, f"icons/key#{key}")
        return Means(
            self.device, say(_SPACE), f"icons/{'space' if self.device is Device.KEYS else self.device}"
        )

    def _to_sweep(self, seat: Seat) -> Means:
        """In a family the last key pressed is likely somebody else's roll."""
        if (steering := self.controls.inputs[seat].steering) is not Steering.POINTER:
            return self._means(seat, own_key=True)._replace(picture=f"icons/{steering}")
        if self.device is Device.KEYS and not self.match.solo and not self.controls.swept_by_keys:
            return Means(Device.MOUSE, "", "icons/mouse")
        return self._means(seat, own_key=False)

    def _for_sweeper(self) -> MeadowPrompt:
        match, state = self.match, self.match.state
        if (seat := state.sweeper) is None:
            return MeadowPrompt()
        if not match.is_human(seat):
            busy, sweeps = (
                translate("Koettel", "{name} has a mishap to put right."),
                translate("Koettel", "{name} is sweeping."),
            )
            return self._line(
                seat, busy if state.halted else sweeps, ["icons/oops" if state.halted else "fork"]
            )
        means, colour = self._to_sweep(seat), state.setup.colours[seat]
        if state.knocked:
            text = _STAND_UP[means.device].format(figure=FIGURE_NAMES[state.knocked[0]], key=means.key)
            return self._line(seat, text, ["icons/oops", means.picture, f"figures/{state.knocked[0]}"], text)
        if state.off_edge:
            own = state.is_own(dropping := state.off_edge[0], seat)
            text = (
                translate("Koettel", "Over the edge! {name}, put your dropping in a corner.")
                if own
                else translate("Koettel", "Over the edge! {name}, put that dropping in the hole.")
            )
            place = "icons/corner" if own else "icons/hole"
            return self._line(
                seat, text, [means.picture, f"droppings/{colour_of(dropping)}", "icons/play", place], text
            )
        if match.getting_ready:
            return self._line(
                seat, translate("Koettel", "Get ready, {name}!"), ["fork", f"droppings/{colour}"]
            )
        marks = translate("Koettel", "all the droppings") if match.on_trail else MARK_NAMES[colour]
        aim = key_name(KEY_SETS[self.controls.inputs[seat].steering].line_up)
        key = key_name(self.controls.inputs[seat].key)
        heaps = "icons/streak" if match.on_trail else f"droppings/{colour}"
        pictures = [
            f"icons/key#{key}" if means.picture == "icons/space" else means.picture,
            heaps,
            "icons/play",
            "icons/hole",
        ]
        text = _SWEEP[means.device].format(marks=marks, aim=aim, key=key)
        return self._line(seat, text, pictures, translate("Koettel", "Sweep, {name}!"))

    def _for_roller(self) -> MeadowPrompt:
        match, state, mode = self.match, self.match.state, self.controls.mode
        seat, means = state.roller, self.to_roll(state.roller)
        if mode is InputMode.PICKING:
            pictures = [means.picture, f"droppings/{state.setup.colours[seat]}"]
            text = _PICK[means.device].format(key=means.key)
            return self._line(seat, text, pictures, translate("Koettel", "Take one, {name}!"))
        another = match.is_human(seat) and not match.solo and seat != state.sweeper and not match.on_trail
        if mode is InputMode.ROLLING or another:
            text = _ROLL[means.device].format(key=means.key)
            return self._line(seat, text, [means.picture, "icons/die"], translate("Koettel", "Roll, {name}!"))
        if state.sweeper is None:
            return self._line(seat, translate("Koettel", "{name} has the die."), ["icons/die"])
        return MeadowPrompt()

    def _line(
        self, seat: Seat, text: Phrase, pictures: Sequence[str], brief: Phrase | None = None
    ) -> MeadowPrompt:
        name, portrait, _ = self.occupants[seat]
        spoken = say(brief.format(name=name)) if brief else ""
        return MeadowPrompt(say(text.format(name=name)), (portrait, *map(picture, pictures)), spoken)


def refusal(reason: Reason) -> MeadowPrompt:
    pictures = ("icons/no", "icons/play", _RIGHT_PLACES[reason]) if reason in _RIGHT_PLACES else ("icons/no",)
    return MeadowPrompt(say(reason.phrase), tuple(map(picture, pictures)), say(reason.phrase))


def figures_between(meadow: Meadow, start: Point, end: Point) -> list[Figure]:
    """Those that a straight stroke of the fork would hit."""
    reach = FIGURE_RADIUS + half_width(wide=False)
    slots = meadow.terrain.slots
    return [figure for figure, slot in slots.items() if distance_to_path(slot, start, end) < reach]


def whereabouts(meadow: Meadow, point: Point) -> str:
    """For ears: where a dropping lies, and what stands between it and the nearest hole."""
    hole = meadow.nearest_hole(point)
    hour = round(atan2(point[0] - hole[0], hole[1] - point[1]) / tau * 12) % 12 or 12
    where = translate("Koettel", "At {hour} o’clock, {distance} centimetres from the hole.")
    phrases = [where.format(hour=hour, distance=round(dist(point, hole)))]
    for figure in figures_between(meadow, point, hole):
        phrases.append(translate("Koettel", "In the way: {figure}.").format(figure=FIGURE_NAMES[figure]))
    return " ".join(map(say, phrases))
