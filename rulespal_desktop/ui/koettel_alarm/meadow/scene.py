"""Turns a match into the sprites of one frame."""

from collections.abc import Iterator
from math import atan2, degrees, dist, pi, sin
from typing import Final

from rulespal_desktop.koettel_alarm.match import News
from rulespal_desktop.koettel_alarm.physics.fork import nearest
from rulespal_desktop.koettel_alarm.physics.ground import Cause, Stir
from rulespal_desktop.koettel_alarm.physics.layout import FIGURE_RADIUS, HOLE, HOLE_RADIUS, Point
from rulespal_desktop.koettel_alarm.physics.meadow import Bump
from rulespal_desktop.koettel_alarm.pieces import DROPPINGS, Dropping, Face, Figure, Seat, colour_of
from rulespal_desktop.koettel_alarm.rules import events
from rulespal_desktop.koettel_alarm.rules.actions import Lift, StandUp
from rulespal_desktop.koettel_alarm.rules.apply import next_face
from rulespal_desktop.koettel_alarm.rules.state import READY_MS
from rulespal_desktop.ui.koettel_alarm.meadow.die import Die
from rulespal_desktop.ui.koettel_alarm.meadow.effects import DROPPING_WIDTH, Effects, approach, between, ease
from rulespal_desktop.ui.koettel_alarm.meadow.forks import ForkSprites
from rulespal_desktop.ui.koettel_alarm.meadow.fuse import Fuse
from rulespal_desktop.ui.koettel_alarm.meadow.geometry import card_centre, tray
from rulespal_desktop.ui.koettel_alarm.meadow.sprites import Drawable, Sprite
from rulespal_desktop.ui.koettel_alarm.meadow.wildlife import AUDIENCE, Wildlife
from rulespal_desktop.ui.koettel_alarm.models.controls import Option
from rulespal_desktop.ui.koettel_alarm.models.session import MatchSession

# Of the scatter's time, this share goes to the droppings and the rest to the figures.
_RAIN: Final = 0.62
# The die stays with its thrower this long before it goes on.
_DIE_LINGERS: Final = 0.45
_WARY_WITHIN: Final = 4.8


class Scene:
    def __init__(self, session: MatchSession) -> None:
        self.effects = Effects()
        self.high_contrast = False
        self._session, self._controls = session, session.controls
        self._match = match = session.match
        self._seats = 1 if match.on_trail else len(match.players)
        self._face: Face | None = None
        self._thrower: Seat | None = None
        self._die_at = self._tray()
        self._die_lingers = 0.0
        self._fork = ForkSprites(match, session.record.trail.handle)
        self._wildlife = Wildlife(match, self.effects)
        self._leans = {figure: self._lean_of(figure) for figure in match.meadow.figures}
        self._rolled_to = [float(dropping * 47 % 180) for dropping in range(DROPPINGS)]
        ending = "-lying" if match.state.setup.lying else ""
        self._pictures = [f"droppings/{colour_of(dropping)}{ending}" for dropping in range(DROPPINGS)]
        self._last_seen = list(match.meadow.droppings)

    @property
    def busy(self) -> bool:
        return self.effects.busy or self._session.scatter < 1 or self._die_lingers > 0

    def note(self, news: News) -> None:
        match, meadow, effects = self._match, self._match.meadow, self.effects
        match news:
            case Bump(Figure() as figure, strength):
                effects.feel(figure, "startled")
                effects.wobble(figure, strength)
            case Stir(Cause.BOING, at):
                effects.wobble(at, 1)
            case Stir(Cause.SPLASH | Cause.SQUELCH | Cause.MOLE as cause, at):
                effects.burst(at, "things/water" if cause is Cause.SPLASH else "things/mud")
            case Stir(Cause.FRIGHT, at):
                sheep = meadow.flock.positions
                effects.feel(sheep.index(nearest(at, sheep)), "startled")
            case events.Dropped(sheep_number, dropping):
                effects.stink(meadow.droppings[dropping])
                effects.feel(sheep_number, effects.mood(sheep_number) or "happy")
            case events.StoodUp(figure):
                effects.feel(figure, "happy")
            case events.Knocked() | events.FellOff():
                effects.feel(AUDIENCE, "startled")
            case events.Rolled(seat, face):
                self._thrower, self._face, self._die_lingers = seat, face, _DIE_LINGERS
            case events.RoundBegan():
                self._face = None
            case events.Sunk(seat, dropping):
                hole = meadow.nearest_hole(meadow.droppings[dropping])
                effects.sink(self._picture_of(dropping), meadow.droppings[dropping], hole)
                if match.state.is_own(dropping, seat):
                    effects.burst(hole)
                    effects.feel(AUDIENCE, "happy")
            case events.Holed(dropping):
                hole = meadow.nearest_hole(self._controls.pointer)
                effects.sink(self._picture_of(dropping), hole, hole)
            case events.Cornered(dropping):
                effects.burst(meadow.droppings[dropping])
            case events.Lifted(seat, dropping):
                effects.toss(
                    self._picture_of(dropping), meadow.droppings[dropping], card_centre(seat, self._seats)
                )
            case events.Scored():
                for who in (*meadow.figures, AUDIENCE):
                    effects.feel(who, "happy")

    def shout(self, text: str, seat: Seat, emblem: str) -> None:
        x = card_centre(min(seat, self._seats - 1), self._seats)[0]
        self.effects.shout(text, self._match.state.setup.colours[seat], emblem, x)

    def advance(self, seconds: float) -> None:
        match = self._match
        self.effects.advance(seconds)
        self._die_lingers = 0.0 if match.tumble is not None else max(0.0, self._die_lingers - seconds)
        # Reduced motion: everything is at once where it is going.
        seconds = 60.0 if self.effects.calm else seconds
        if not self._die_lingers:
            # In another's tray, the face would look like their own roll.
            if match.state.roller != self._thrower:
                self._face = None
            (x, y), (to_x, to_y) = self._die_at, self._tray()
            self._die_at = approach(x, to_x, seconds, 14), approach(y, to_y, seconds, 14)
        self._fork.advance(seconds)
        self._wildlife.advance(seconds)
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
        scattering, life = self._session.scatter < 1, self._wildlife
        ground = [*life.audience(scattering), *life.below()]
        if scattering:
            return [*ground, *self._fork.below(), *self._scattering(), *self._fork.above(), *self._die()]
        figures = [
            sprite for figure, at in self._match.meadow.figures.items() for sprite in self._figure(figure, at)
        ]
        fork, options = list(self._fork.above()), self._controls.options()
        return [
            *ground,
            *self._fuse(),
            *self._halos(),
            *self._targets(options),
            *self._fork.below(),
            *self._droppings(),
            # During a mishap the fork is a ghost, and must not hide what is to be put right.
            *(fork + figures if self._match.state.halted else figures + fork),
            *life.above(),
            *self._arrow(options),
            *self._off_edge(),
            *self._die(),
            *self.effects.drawables(),
        ]

    def _fuse(self) -> Iterator[Fuse]:
        """It grows while the sweeper gets ready."""
        if (left := self._match.hold_left) is not None:
            yield Fuse(round(min(left, 1 + 1000 * self._match.held / READY_MS), 2))

    def _light(self, at: Point) -> float:
        """Whoever is to take a dropping must see them all."""
        return 1.0 if self._match.state.lifting and not self._controls.sweeping else self._wildlife.light(at)

    def _picture_of(self, dropping: Dropping) -> str:
        return self._pictures[dropping]

    def _dropping(self, dropping: Dropping, at: Point, opacity: float = 1.0) -> Sprite:
        turn = self._rolled_to[dropping] if self._match.state.setup.lying else 0.0
        return Sprite(self._picture_of(dropping), at, DROPPING_WIDTH, turn, opacity=opacity)

    def _droppings(self) -> Iterator[Sprite]:
        meadow = self._match.meadow
        for dropping in meadow.present:
            x, y = meadow.droppings[dropping]
            if light := self._light((x, y)) if meadow.terrain.night else 1.0:
                # Rounded, so that one that only trembles is not painted again.
                yield self._dropping(dropping, (round(32 * x) / 32, round(32 * y) / 32), light)

    def _halos(self) -> Iterator[Sprite]:
        name = "signs/target" if self.high_contrast else "signs/halo"
        spots = (self._match.meadow.droppings[one] for one in self._controls.highlighted())
        return (Sprite(name, at, 2.5, opacity=light) for at in spots if (light := self._light(at)))

    def _mood_of(self, figure: Figure, at: Point) -> str:
        """They see the fork coming."""
        state, meadow = self._match.state, self._match.meadow
        if figure in state.knocked:
            return "dizzy" if figure in state.toppled else "startled"
        wary = meadow.fork.down and dist(at, meadow.fork.point) < _WARY_WITHIN
        return self.effects.mood(figure) or ("asleep" if meadow.terrain.night else "startled" if wary else "")

    def _lean_of(self, figure: Figure) -> float:
        state = self._match.state
        side = (
            1 if self._match.meadow.figures[figure][0] >= self._match.meadow.terrain.slots[figure][0] else -1
        )
        return side * (84.0 if figure in state.toppled else 17.0 if figure in state.shifted else 0.0)

    def _figure(self, figure: Figure, at: Point, height: float = 0.0, scale: float = 1.0) -> Iterator[Sprite]:
        x, y = at[0], at[1] - height
        yield Sprite("figures/stand", (x, y), 2.32 * FIGURE_RADIUS, scale=scale)
        # It never hides a dropping for good.
        meadow, head = self._match.meadow, (x, y - 2.0)
        upright = self._session.scatter == 1 and not self._leans[figure]
        hiding = upright and any(dist(meadow.droppings[one], head) < 1.0 for one in meadow.present)
        turn = self._leans[figure] + self.effects.sway(figure)
        mood = self._mood_of(figure, at)
        name = f"figures/{figure}{mood and '-'}{mood}"
        yield Sprite(name, (x, y + 0.85), 3.9, turn, opacity=0.6 if hiding else 1, pivot=(0.5, 0.94))
        if mood == "asleep":
            yield Sprite("icons/zzz", (x + 1.9, y - 2.9), 1.4)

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

    def _tray(self) -> Point:
        return tray(min(self._match.state.roller, self._seats - 1), self._seats)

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
        meadow = self._match.meadow
        for dropping in meadow.present:
            at = meadow.droppings[dropping]
            fall = (share / _RAIN - 0.72 * (dropping * 29 % DROPPINGS) / DROPPINGS) / 0.28
            if fall >= 1:
                yield self._dropping(dropping, at)
            elif fall > 0:
                x, y = between((0.75 * at[0], 0.75 * at[1]), at, ease(fall))
                height = 5 * abs(sin(pi * (0.5 + 1.5 * fall))) * (1 - fall) ** 1.5
                falling = self._dropping(dropping, (x, y - height))
                yield falling._replace(scale=1 + 0.14 * height, opacity=min(1.0, 5 * fall))
        hop = max(0.0, (share - _RAIN - 0.08) / (1 - _RAIN - 0.08))
        for figure, slot in meadow.terrain.slots.items():
            if figure is Figure.DOGS and meadow.holes == (HOLE,):
                cover = 1 + (1 - ease(hop)) * (HOLE_RADIUS / FIGURE_RADIUS - 1)
                yield from self._figure(figure, between(HOLE, slot, ease(hop)), 2 * sin(pi * hop), cover)
            elif hop > 0:
                for sprite in self._figure(figure, slot, 6 * (1 - hop**2)):
                    yield sprite._replace(opacity=min(1.0, 4 * hop))
