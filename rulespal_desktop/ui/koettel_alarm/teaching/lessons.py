"""The lessons of rolling, sweeping and the three mishaps, in the colour of whoever needs them."""

from dataclasses import replace

from rulespal_desktop.i18n import translate
from rulespal_desktop.koettel_alarm.pieces import COLOURS, Colour, Figure
from rulespal_desktop.koettel_alarm.rules.state import Mode
from rulespal_desktop.ui.koettel_alarm.paints import picture
from rulespal_desktop.ui.teaching.lesson import LessonStep, PlayedLesson, Prop

ROLLING, ROLLING_IN_TURNS, SWEEPING, KNOCKED, OWN_OVER, OTHER_OVER = (
    "rolling",
    "rolling-in-turns",
    "sweeping",
    "knocked-over",
    "own-over-the-edge",
    "other-over-the-edge",
)


def topics_of(mode: Mode) -> list[str]:
    """In Long turns the die gives nobody the fork, and the Farm Trail has no die."""
    rolling = {Mode.CLASSIC: [ROLLING], Mode.LONG_TURNS: [ROLLING_IN_TURNS], Mode.TRAIL: []}
    return [*rolling[mode], SWEEPING, KNOCKED, OWN_OVER, OTHER_OVER]


def _prop(name: str, x: float, y: float, size: float) -> Prop:
    return Prop(picture(name), x, y, size)


def lesson_for(topic: str, colour: Colour, portrait: str, animal: Figure) -> PlayedLesson:
    other = next(each for each in COLOURS if each != colour)
    own, foreign = f"droppings/{colour}", f"droppings/{other}"
    player = Prop(portrait, 1.5, 1.5, 2.2, sign=picture(own))
    die, hole, done = (
        _prop("faces/unrolled", 6, 3.7, 2.8),
        _prop("icons/hole", 9.6, 3.9, 3),
        picture("icons/done"),
    )
    corner, oops = _prop("icons/corner", 9.6, 3.9, 3), picture("icons/oops")
    taking = LessonStep(
        translate("Lessons", "When it shows your colour, take one of your droppings off the meadow."),
        {
            "player": player,
            "die": _prop(f"faces/{colour}", 4.2, 1.5, 2),
            "foreign": _prop(foreign, 10, 2.6, 1.5),
            "own": _prop(own, 7.4, 4.6, 1.5),
        },
        "own",
        after={"own": _prop(own, 1.5, 4.2, 1.5).signed(done)},
    )
    steps = {
        ROLLING: (
            LessonStep(
                translate("Lessons", "Roll the die! When it shows the fork, you may sweep."),
                {"player": player, "die": die},
                "die",
                after={
                    "die": replace(die, picture=picture("faces/fork"), degrees=360),
                    "fork": _prop("fork", 2, 4.8, 3.4),
                },
            ),
            taking,
        ),
        ROLLING_IN_TURNS: (
            LessonStep(
                translate("Lessons", "Roll the die while the others sweep! The fork will come round to you."),
                {"player": player, "die": die},
                "die",
                after={"die": replace(die, picture=picture(f"faces/{colour}"), degrees=360)},
            ),
            taking,
        ),
        SWEEPING: (
            LessonStep(
                translate("Lessons", "Push the droppings into the hole with the fork. Yours must all go in!"),
                {
                    "player": player,
                    "hole": hole,
                    "end": Prop("", 7.8, 3.9),
                    "own": _prop(own, 4.8, 3.9, 1.3),
                    "fork": replace(_prop("fork", 3, 3.9, 3), degrees=75),
                },
                "fork",
                "end",
                {"own": _prop(own, 9.6, 3.9, 0.3).faded(), "hole": hole.signed(done)},
                along=("own",),
            ),
        ),
        KNOCKED: (
            LessonStep(
                translate("Lessons", "Knocked an animal over? Help it up, then sweep on."),
                {
                    "player": player.signed(oops),
                    "animal": replace(_prop(f"figures/{animal}-dizzy", 6.5, 3.8, 3.6), degrees=80),
                },
                "animal",
                after={
                    "animal": _prop(f"figures/{animal}-happy", 6.5, 3.6, 3.6).signed(done),
                    "player": player,
                },
            ),
        ),
        OWN_OVER: (
            LessonStep(
                translate("Lessons", "Your own dropping fell over the edge? Put it in a corner."),
                {"player": player, "corner": corner, "own": _prop(own, 3, 5.6, 1.7).signed(oops)},
                "own",
                "corner",
                {"own": _prop(own, 9.6, 3.9, 1.5), "corner": corner.signed(done)},
            ),
        ),
        OTHER_OVER: (
            LessonStep(
                translate("Lessons", "Someone else’s dropping fell over the edge? Put it in the hole."),
                {"player": player, "hole": hole, "foreign": _prop(foreign, 3, 5.6, 1.7).signed(oops)},
                "foreign",
                "hole",
                {"foreign": _prop(foreign, 9.6, 3.9, 0.3).faded(), "hole": hole.signed(done)},
            ),
        ),
    }
    return PlayedLesson(f"koettel-alarm/{topic}", steps[topic])
