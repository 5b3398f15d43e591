"""A lesson as data: pieces on a small stage, one gesture, and what comes of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from rulespal_desktop.i18n import Phrase

STAGE = (12, 7)
"""Its width and height, in the units that props are placed in."""


class LivePicture(Protocol):
    def draw(self, painter: QPainter, room: QRectF, done: float) -> None:
        """`done` is the share of the gesture that has been made."""


@dataclass(frozen=True)
class Prop:
    """A picture round the point `x`, `y`. One with neither `picture` nor `live` only marks a place."""

    picture: str
    x: float
    y: float
    size: float = 2
    holds: tuple[str, ...] = ()
    """Pictures that lie on it, as on a card."""
    sign: str = ""
    """A small picture at its corner."""
    degrees: float = 0
    opacity: float = 1
    live: LivePicture | None = None

    def to(self, other: "Prop", size: float | None = None) -> "Prop":
        return replace(self, x=other.x, y=other.y, size=size or self.size)

    def signed(self, sign: str) -> "Prop":
        return replace(self, sign=sign)

    def faded(self, opacity: float = 0) -> "Prop":
        return replace(self, opacity=opacity)

    def towards(self, other: "Prop", share: float) -> "Prop":
        numbers = ("x", "y", "size", "degrees", "opacity")
        between = {n: getattr(self, n) + (getattr(other, n) - getattr(self, n)) * share for n in numbers}
        return replace(other if share >= 0.5 else self, **between)


@dataclass(frozen=True)
class LessonStep:
    """`grab` is tapped, or carried onto `to`. Then the props turn into `after`. All go by their names."""

    words: Phrase
    props: Mapping[str, Prop]
    grab: str
    to: str = ""
    after: Mapping[str, Prop] = field(default_factory=dict)
    along: tuple[str, ...] = ()
    """What moves with `grab`."""
    spotlight: str = ""
    """The part of the real table that this is about."""

    def props_at(self, carried: float, outcome: float) -> list[Prop]:
        """From back to front. Both shares run from 0 to 1."""
        props = dict(self.props)
        if self.to:
            start, end = props[self.grab], props[self.to]
            across, down = (end.x - start.x) * carried, (end.y - start.y) * carried
            for name in (self.grab, *self.along):
                props[name] = replace(props[name], x=props[name].x + across, y=props[name].y + down)
        for name, later in self.after.items():
            props[name] = props.get(name, later.faded()).towards(later, outcome)
        return [prop for prop in props.values() if (prop.picture or prop.live) and prop.opacity > 0]


class PlayedLesson(NamedTuple):
    id: str
    """What the profile remembers it by."""
    steps: tuple[LessonStep, ...]
