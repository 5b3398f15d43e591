"""Köttel-Alarm's entry."""

from msgspec import Struct, field

from rulespal_desktop.games.entry import Blurb, GameEntry, Translate, facts


class _State(Struct):
    results: tuple[object, ...] = ()


class _Game(Struct):
    state: _State


class _Cleared(Struct):
    stars: int = 0


class _Trail(Struct):
    running: _Game | None = None
    cleared: dict[str, _Cleared] = {}


class _Outline(Struct):
    trail: _Trail = field(default_factory=_Trail)
    running: _Game | None = None
    played: int = 0
    won: int = 0


def _describe(record: _Outline, translate: Translate) -> Blurb:
    progress = translate("Blurbs", "The meadow is waiting to be swept")
    if record.played:
        played = translate("Blurbs", "%n game(s) played, {won} won", "", record.played)
        progress = played.format(won=record.won)
    elif record.running:
        progress = translate("Blurbs", "Your first game is under way")
    if stars := sum(cleared.stars for cleared in record.trail.cleared.values()):
        trail = translate("Blurbs", "%n star(s) on the farm trail", "", stars)
        progress = f"{progress} · {trail}" if record.played else trail
    resume = translate("Blurbs", "Continue sweeping") if record.trail.running else None
    if game := record.running:
        resume = translate("Blurbs", "Continue round {number}").format(number=len(game.state.results) + 1)
    pitch = translate(
        "Blurbs", "Roll the pitchfork and sweep your droppings into the hole before the others do."
    )
    return Blurb(pitch, facts(translate, age=5, minutes=3), "koettel-alarm/token", progress, resume)


ENTRY = GameEntry(
    id="koettel-alarm",
    title="Köttel-Alarm",
    cover="covers/koettel-alarm",
    record="rulespal_desktop.koettel_alarm.record:Record",
    outline=_Outline,
    describe=_describe,
    game="rulespal_desktop.koettel_alarm.game:Game",
    replay="rulespal_desktop.koettel_alarm.replay:retell",
    screen="rulespal_desktop.ui.koettel_alarm.screen:open_screen",
    levels=("clumsy", "random", "hasty", "careful"),
    meadows=12,
    person_records="rulespal_desktop.ui.koettel_alarm.models.records:person_records",
    printouts="rulespal_desktop.ui.koettel_alarm.printouts.reference:printouts",
    helper_tabs=("rulespal_desktop.ui.koettel_alarm.helper.score_tab:ScoreTab",),
    simulate="rulespal_desktop.cli.koettel_alarm:simulate",
)
