"""The signs that end a round, a meadow of the trail and a practice."""

from PySide6.QtWidgets import QFrame

from rulespal_desktop.koettel_alarm.game import SERIES_GAMES
from rulespal_desktop.koettel_alarm.pieces import MEADOWS, PER_COLOUR, Colour
from rulespal_desktop.koettel_alarm.replay import describe
from rulespal_desktop.koettel_alarm.rules.events import Won
from rulespal_desktop.koettel_alarm.rules.scoring import tokens, tokens_for, winners
from rulespal_desktop.koettel_alarm.trail import STARS_NEEDED, Handle
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.layouts import STRETCH, add, hbox, vbox
from rulespal_desktop.ui.kit.trail.stars import HOLLOW_STAR, STAR, StarRow
from rulespal_desktop.ui.koettel_alarm.models.records import HANDLE_NAMES, duration, new_records
from rulespal_desktop.ui.koettel_alarm.models.session import MatchSession
from rulespal_desktop.ui.koettel_alarm.paints import picture
from rulespal_desktop.ui.koettel_alarm.signs.controls import Pictures, Step, WoodButton, label
from rulespal_desktop.ui.koettel_alarm.signs.podium import Podium, Standing
from rulespal_desktop.ui.koettel_alarm.signs.sign import ResultSign


class ScoreSign(ResultSign):
    def __init__(self, session: MatchSession, leave: Step, go_on: Step) -> None:
        super().__init__(large=True)
        self._session, self._game = session, session.match.game
        self.podium, self._notes = Podium(), label(wrap=True)
        self.podium.noise_wanted.connect(self.noise_wanted)
        again = self._game.over and not self._game.next_of_series()
        self._leave = WoodButton("set-up", "home", leave)
        self._go_on = WoodButton("go-on", "again" if again else "play", go_on, "main")
        add(self.body, (self.podium, 1), self._notes)
        self.add_buttons(self._leave, self._go_on)
        self.retranslate()

    def present(self, *, calm: bool) -> None:
        super().present(calm=calm)
        self.podium.play(cut=calm)

    def retranslate(self) -> None:
        game, state, session = self._game, self._game.state, self._session
        crowned = (game.champions() or winners(state)) if game.over else ()
        standings = [
            Standing(
                name,
                portrait,
                state.setup.colours[seat],
                had=tokens(state, seat) - tokens_for(state.results[-1][seat]),
                tokens=tokens(state, seat),
                note=self.tr("{count} left").format(
                    count=" + ".join(str(left[seat]) for left in state.results)
                ),
                crowned=seat in crowned,
                games=0 if game.series is None else game.games_won(seat),
            )
            for seat, (name, portrait, _) in enumerate(session.occupants)
        ]
        self.podium.show_standings(standings)
        self._show_title(crowned)
        notes = new_records(session.record_before, session.record, session.occupants)[:2]
        level = sum(each.tokens == max(other.tokens for other in standings) for each in standings)
        if game.over and level > len(winners(state)):
            notes.insert(0, self.tr("Level on tokens, so the fewest droppings left decide."))
        self._notes.setText(" ".join(notes))
        self._notes.setVisible(bool(notes))
        won = ((each.name, self.tr("%n token(s)", "", each.tokens)) for each in standings)
        self.setAccessibleDescription(", ".join(map(": ".join, won)))
        self._leave.setText(self.tr("Game menu"))
        if following := game.next_of_series():
            text = self.tr("On to game {number} of {games}")
            self._go_on.setText(text.format(number=len(following.series or ()) + 1, games=SERIES_GAMES))
        else:
            self._go_on.setText(self.tr("Rematch") if game.over else self.tr("On to round 2"))

    def _show_title(self, crowned: tuple[int, ...]) -> None:
        game, names = self._game, self._session.names
        if not crowned:
            self.set_title(self.tr("Round {number} is over").format(number=game.state.round))
        elif len(crowned) > 1:
            # The crowns show who shares a win; all their names would not fit on one line.
            self.set_title(self.tr("A shared win!"))
            self.setAccessibleName(say(describe(Won(crowned), names)))
        elif game.champions():
            self.set_title(self.tr("{name} wins the best of three!").format(name=names[crowned[0]]))
        else:
            self.set_title(say(describe(Won(crowned), names)))


class _Criterion(QFrame):
    def __init__(self, icon: str, met: bool) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.result, self.goal = label("strong"), label()
        vbox(
            Pictures(2.2, picture(f"icons/{icon}"), STAR if met else HOLLOW_STAR),
            self.result,
            self.goal,
            on=self,
        )


class ClearedSign(ResultSign):
    """`go_on` leads to the next meadow, or from the last one to the records."""

    def __init__(self, session: MatchSession, to_map: Step, again: Step, go_on: Step) -> None:
        super().__init__()
        game, terrain = session.match.game, session.match.meadow.terrain
        before, now, meadow = session.record_before.trail, session.record.trail, game.state.setup.meadow
        self._verdict, self._swept, self._sunk = (
            session.verdict,
            game.swept,
            sum(each.sunk for each in game.state.tallies),
        )
        self._best_before, self._last = before.of(meadow).best_of(game.people), meadow == MEADOWS
        self._forks = now.handles[len(before.handles) :]
        # With nothing else to tell, the sign shows what the next stars will bring.
        ahead = [] if self._forks or self._best_before else list(Handle)[len(now.handles) :][:1]
        self._stars_short = sum(STARS_NEEDED[handle] - now.stars for handle in ahead)
        self.stars = StarRow(3.8, self._verdict.stars)
        self.stars.star_arrived.connect(self._ring)
        met = {"clean": True, "stopwatch": self._verdict.quick, "tidy": self._verdict.tidy}
        self._criteria = [_Criterion(icon, each) for icon, each in met.items()]
        self._news = label("strong")
        self._map, self._again = WoodButton("set-up", "map", to_map), WoodButton("again", "again", again)
        self._go_on = WoodButton("go-on", "trophy" if self._last else "play", go_on, "main")
        team = Pictures(
            3.8 if len(session.occupants) < 3 else 2.4, *(each.picture for each in session.occupants)
        )
        cheering = [
            f"mascots/{terrain.id}",
            *(f"figures/{name}-happy" for name in ("dogs", "cat") if self._last),
        ]
        prizes = Pictures(2.2, *(picture(f"forks/whole/{handle}") for handle in self._forks or ahead))
        if not prizes.names:
            prizes.hide()
        add(
            self.body,
            hbox(team, self.stars, Pictures(3.8, *map(picture, cheering))),
            hbox(*((each, 1) for each in self._criteria)),
        )
        self.body.addLayout(hbox(STRETCH, prizes, self._news, STRETCH))
        self.add_buttons(self._map, self._again, self._go_on)
        self.retranslate()

    def present(self, *, calm: bool) -> None:
        super().present(calm=calm)
        self.stars.count_out(cut=calm)
        if self._last or self._forks:
            self.noise_wanted.emit("win")

    def retranslate(self) -> None:
        verdict = self._verdict
        self.set_title(self.tr("The whole farm is clean!") if self._last else self.tr("All clean!"))
        texts = (
            (self.tr("%n dropping(s)", "", self._sunk), self.tr("Goal: all")),
            (duration(self._swept), self.tr("Goal: {seconds} s").format(seconds=round(verdict.par))),
            (
                self.tr("%n mishap(s)", "", verdict.mishaps),
                self.tr("Goal: at most {count}").format(count=verdict.allowed)
                if verdict.allowed
                else self.tr("Goal: none"),
            ),
        )
        for criterion, (result, goal) in zip(self._criteria, texts, strict=True):
            criterion.result.setText(result)
            criterion.goal.setText(goal)
        self._news.setText(self._latest_news())
        self._news.setVisible(bool(self._news.text()))
        stars = self.tr("%n star(s)", "", verdict.stars)
        self.setAccessibleDescription(f"{stars}. {self._news.text()}".strip())
        self._map.setText(self.tr("Map"))
        self._again.setText(self.tr("Once more"))
        self._go_on.setText(self.tr("Records") if self._last else self.tr("Next meadow"))

    def _latest_news(self) -> str:
        if self._forks:
            return self.tr("A new fork: {name}!").format(name=say(HANDLE_NAMES[self._forks[-1]]))
        if self._stars_short:
            return self.tr("%n more star(s) for a new fork", "", self._stars_short)
        if self._best_before is None:
            return ""
        best = self.tr("Best time: {time}").format(time=duration(self._best_before))
        return self.tr("A new best time!") if self._swept < self._best_before else best

    def _ring(self, star: int) -> None:
        self.noise_wanted.emit(f"star-{star}")


class PracticeSign(ResultSign):
    def __init__(self, colour: Colour, sunk: int, best_before: int, leave: Step, again: Step) -> None:
        super().__init__()
        self._sunk, self._best = sunk, best_before
        haul = Pictures(1.7, *[picture(f"droppings/{colour}")] * sunk or [picture("paces/snail")])
        self._record = label("strong")
        self._leave, self._again = (
            WoodButton("set-up", "home", leave),
            WoodButton("go-on", "again", again, "main"),
        )
        add(self.body, haul, self._record)
        self.add_buttons(self._leave, self._again)
        self.retranslate()

    def present(self, *, calm: bool) -> None:
        super().present(calm=calm)
        if self._sunk > self._best:
            self.noise_wanted.emit("win")

    def retranslate(self) -> None:
        self.set_title(self.tr("{count} of {all} in the hole").format(count=self._sunk, all=PER_COLOUR))
        standing = self.tr("Your record: {count}").format(count=self._best)
        self._record.setText(self.tr("A new record!") if self._sunk > self._best else standing)
        self._record.setVisible(bool(self._sunk or self._best))
        self._leave.setText(self.tr("Game menu"))
        self._again.setText(self.tr("Once more"))
