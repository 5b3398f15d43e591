"""Turns a match into the sprites of one frame."""

from collections.abc import Iterator
from itertools import product
from math import atan2, degrees, dist, pi, sin
from typing import Final

from rulespal_desktop.koettel_alarm.physics.layout import FIGURE_RADIUS, HOLE, HOLE_RADIUS, SLOTS, Point
from rulespal_desktop.koettel_alarm.physics.meadow import Bump
from rulespal_desktop.koettel_alarm.pieces import DROPPINGS, Dropping, Face, Figure, colour_of
from rulespal_desktop.koettel_alarm.rules import events
from rulespal_desktop.koettel_alarm.rules.actions import Lift, StandUp
from rulespal_desktop.koettel_alarm.rules.apply import next_face
from rulespal_desktop.koettel_alarm.rules.scoring import tokens_for
from rulespal_desktop.ui.koettel_alarm.meadow.die import Die
from rulespal_desktop.ui.koettel_alarm.meadow.effects import DROPPING_WIDTH, Effects, approach, between, ease
from rulespal_desktop.ui.koettel_alarm.meadow.geometry import card_centre, tray
from rulespal_desktop.ui.koettel_alarm.meadow.sprites import Drawable, Sprite
from rulespal_desktop.ui.koettel_alarm.models.controls import Option
from rulespal_desktop.ui.koettel_alarm.models.session import MatchSession

# Of the scatter's time, this share goes to the droppings and the rest to the figures.
_RAIN: Final = 0.62
# The die stays with its thrower this long before it goes on.
_DIE_LINGERS: Final = 0.45
_FORK = Sprite("", HOLE, 11.6, aspect=116 / 44, pivot=(92 / 116, 0.5))
_TINES = Sprite("", HOLE, 2.4, aspect=24 / 20, pivot=(1 / 24, 0.5))


class Scene:
    def __init__(self, session: MatchSession) -> None:
        self.effects = Effects()
        self.high_contrast = False
        self._session, self._controls = session, session.controls
        self._match = match = session.match
        self._seats = len(match.players)
        self._face = Face.FORK
        self._die_at = tray(match.state.roller, self._seats)
        self._die_lingers = 0.0
        self._fork_height = 1.0
        self._leans = {figure: self._lean_of(figure) for figure in Figure}
        self._rolled_to = [float(dropping * 47 % 180) for dropping in range(DROPPINGS)]
        self._last_seen = list(match.meadow.droppings)

    @property
    def busy(self) -> bool:
        return self.effects.busy or self._session.scatter < 1 or self._die_lingers > 0

    def note(self, news: events.Event | Bump) -> None:
        match, effects = self._match, self.effects
        match news:
            case Bump(Figure() as figure, strength):
                effects.wobble(figure, strength)
            case events.StoodUp(figure):
                effects.wobble(figure, 0.3)
            case events.Rolled(_, face):
                self._face, self._die_lingers = face, _DIE_LINGERS
            case events.Sunk(seat, dropping):
                effects.sink(self._picture_of(dropping), match.meadow.droppings[dropping])
                if match.state.owner(dropping) == seat:
                    effects.cheer()
            case events.Holed(dropping):
                effects.sink(self._picture_of(dropping), HOLE)
            case events.Cornered(dropping):
                effects.cheer(match.meadow.droppings[dropping])
            case events.Lifted(seat, dropping):
                start = match.meadow.droppings[dropping]
                effects.toss(self._picture_of(dropping), start, card_centre(seat, self._seats))
            case events.Scored(_, left) if self._seats > 1:
                for seat, count in enumerate(left):
                    for token in range(tokens_for(count)):
                        effects.toss("token", HOLE, card_centre(seat, self._seats), delay=0.4 + 0.2 * token)
            case events.Won(seats):
                for seat, burst in product(seats, range(5)):
                    x, y = card_centre(seat, self._seats)
                    effects.cheer((x + 2.6 * (burst - 2), y - 2 + 3 * (burst % 2)), delay=1.0 + 0.17 * burst)

    def advance(self, seconds: float) -> None:
        match = self._match
        self.effects.advance(seconds)
        self._die_lingers = 0.0 if match.tumble is not None else max(0.0, self._die_lingers - seconds)
        # Reduced motion: everything is at once where it is going.
        seconds = 60.0 if self.effects.calm else seconds
        if not self._die_lingers:
            (x, y), (to_x, to_y) = self._die_at, tray(match.state.roller, self._seats)
            self._die_at = approach(x, to_x, seconds, 14), approach(y, to_y, seconds, 14)
        height = 0.0 if match.meadow.fork.down or match.state.sweeper is None else 1.0
        self._fork_height = approach(self._fork_height, height, seconds, 30)
        for figure, lean in self._leans.items():
            self._leans[figure] = approach(lean, self._lean_of(figure), seconds, 13)
        for dropping in match.meadow.moving:
            (x, y), (old_x, old_y) = match.meadow.droppings[dropping], self._last_seen[dropping]
            if dist((x, y), (old_x, old_y)) > 0.15:
                heading = degrees(atan2(y - old_y, x - old_x))
                self._rolled_to[dropping] += 0.35 * ((heading - self._rolled_to[dropping] + 90) % 180 - 90)
                self._last_seen[dropping] = x, y

    def drawables(self) -> list[Drawable]:
        """From the bottom up."""
        if self._session.scatter < 1:
            return [*self._fork_below(), *self._scattering(), *self._fork_above(), *self._die()]
        figures = [
            sprite for figure, at in self._match.meadow.figures.items() for sprite in self._figure(figure, at)
        ]
        fork, options = list(self._fork_above()), self._controls.options()
        return [
            *self._halos(),
            *self._targets(options),
            *self._fork_below(),
            *self._droppings(),
            # During a mishap the fork is a ghost, and must not hide what is to be put right.
            *(fork + figures if self._match.state.halted else figures + fork),
            *self._arrow(options),
            *self._off_edge(),
            *self._die(),
            *self.effects.drawables(),
        ]

    def _picture_of(self, dropping: Dropping) -> str:
        return f"droppings/{colour_of(dropping)}{'-lying' if self._match.state.setup.lying else ''}"

    def _dropping(self, dropping: Dropping, at: Point) -> Sprite:
        turn = self._rolled_to[dropping] if self._match.state.setup.lying else 0.0
        return Sprite(self._picture_of(dropping), at, DROPPING_WIDTH, turn)

    def _droppings(self) -> Iterator[Sprite]:
        meadow = self._match.meadow
        return (self._dropping(dropping, meadow.droppings[dropping]) for dropping in meadow.present)

    def _halos(self) -> Iterator[Sprite]:
        name = "signs/target" if self.high_contrast else "signs/halo"
        return (Sprite(name, self._match.meadow.droppings[one], 2.35) for one in self._controls.highlighted())

    def _lean_of(self, figure: Figure) -> float:
        state = self._match.state
        side = 1 if self._match.meadow.figures[figure][0] >= SLOTS[figure][0] else -1
        return side * (84.0 if figure in state.toppled else 17.0 if figure in state.shifted else 0.0)

    def _figure(self, figure: Figure, at: Point, height: float = 0.0, scale: float = 1.0) -> Iterator[Sprite]:
        x, y = at[0], at[1] - height
        yield Sprite("figures/stand", (x, y), 2.32 * FIGURE_RADIUS, scale=scale)
        # It never hides a dropping for good.
        meadow, head = self._match.meadow, (x, y - 2.0)
        upright = self._session.scatter == 1 and not self._leans[figure]
        hiding = upright and any(dist(meadow.droppings[one], head) < 1.0 for one in meadow.present)
        turn = self._leans[figure] + self.effects.sway(figure)
        yield Sprite(
            f"figures/{figure}", (x, y + 0.85), 3.9, turn, opacity=0.6 if hiding else 1, pivot=(0.5, 0.94)
        )

    def _fork_sprite(self, name: str, shift: Point = HOLE) -> Sprite:
        (x, y), angle, _ = self._match.meadow.fork
        # Rounded, or a fork at rest would be painted again for ever.
        at = round(x + shift[0], 2), round(y + shift[1], 2)
        idle = self._match.state.halted
        return (_TINES if name == "tines" else _FORK)._replace(
            name=f"forks/{name}", at=at, turn=round(degrees(angle), 1), opacity=0.45 if idle else 1
        )

    def _fork_below(self) -> Iterator[Sprite]:
        height = self._fork_height
        yield self._fork_sprite("shadow", (0.08 + 0.45 * height, 0.15 + 0.55 * height))._replace(smooth=False)
        if height < 0.5:
            yield self._fork_sprite("tines")

    def _fork_above(self) -> Iterator[Sprite]:
        state, height = self._match.state, self._fork_height
        colour = "nobody" if state.sweeper is None else state.setup.colours[state.sweeper]
        for name in (colour,) if height < 0.5 else ("tines", colour):
            yield self._fork_sprite(name)._replace(scale=1 + 0.1 * height)

    @staticmethod
    def _targets(options: list[Option]) -> Iterator[Sprite]:
        for point, reach, action in options:
            if not isinstance(action, Lift):
                yield Sprite("signs/target", point, 1.35 * reach)

    def _arrow(self, options: list[Option]) -> Iterator[Sprite]:
        if options:
            (x, y), _, action = self._controls.picked(options)
            above = 3.9 if isinstance(action, StandUp) else 2.0
            # At the top edge there is no room above.
            from_below = y < -11
            yield Sprite("signs/arrow", (x, y + above if from_below else y - above), 2.3, 180 * from_below)

    def _off_edge(self) -> Iterator[Sprite]:
        controls = self._controls
        for dropping in self._match.state.off_edge:
            at = controls.pointer if dropping == controls.carried else controls.resting_place(dropping)
            yield Sprite("signs/halo", at, 2.6)
            yield self._dropping(dropping, at)

    def _die(self) -> Iterator[Die]:
        match = self._match
        if self._seats < 2 or not self._session.seated:
            return
        if (share := match.tumble) is None or not match.playing:
            yield Die(self._face, self._die_at, self._twist(match.state.rolls))
        elif self.effects.calm:
            yield Die(self._face, self._die_at, spin=48)
        else:
            spin, height = 700 * (1 - share) ** 1.7, 2.0 * abs(sin(3 * pi * share**1.3)) * (1 - share) ** 1.5
            yield Die(next_face(match.state), self._die_at, self._twist(match.state.rolls + 1), spin, height)

    @staticmethod
    def _twist(rolls: int) -> float:
        return rolls * 11 % 25 - 12

    def _scattering(self) -> Iterator[Sprite]:
        """The dogs guard the hole while the droppings rain down; then the figures hop to their slots."""
        share = _RAIN if self.effects.calm else self._session.scatter
        for dropping, at in enumerate(self._match.meadow.droppings):
            fall = (share / _RAIN - 0.72 * (dropping * 29 % DROPPINGS) / DROPPINGS) / 0.28
            if fall >= 1:
                yield self._dropping(dropping, at)
            elif fall > 0:
                x, y = between((0.75 * at[0], 0.75 * at[1]), at, ease(fall))
                height = 5 * abs(sin(pi * (0.5 + 1.5 * fall))) * (1 - fall) ** 1.5
                falling = self._dropping(dropping, (x, y - height))
                yield falling._replace(scale=1 + 0.14 * height, opacity=min(1.0, 5 * fall))
        hop = max(0.0, (share - _RAIN - 0.08) / (1 - _RAIN - 0.08))
        for figure, slot in SLOTS.items():
            if figure is Figure.DOGS:
                cover = 1 + (1 - ease(hop)) * (HOLE_RADIUS / FIGURE_RADIUS - 1)
                yield from self._figure(figure, between(HOLE, slot, ease(hop)), 2 * sin(pi * hop), cover)
            elif hop > 0:
                for sprite in self._figure(figure, slot, 6 * (1 - hop**2)):
                    yield sprite._replace(opacity=min(1.0, 4 * hop))
