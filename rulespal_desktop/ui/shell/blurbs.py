"""What the library says about each game, and about how far a profile has come in it."""

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from rulespal_desktop.storage.profile import Profile

# Qt's compiled catalogues are loaded anyway, so these cost the launch nothing.
translate = QCoreApplication.translate

_CHAPTERS = 18


@dataclass(frozen=True)
class Blurb:
    pitch: str
    facts: str
    emblem: str
    progress: str
    resume: str | None = None
    """The caption of the Continue button, if there is something to go on with."""
    steps: tuple[int, int] | None = None
    """How many of a campaign's chapters are done, and how many it has."""


def schattenwald(profile: Profile) -> Blurb:
    record = profile.schattenwald
    won = record.progress.chapters_won
    # Another pack's length is known only once it is loaded, which is too slow for the launch.
    steps = None if record.campaign.pack else (won, _CHAPTERS)
    progress = translate("Blurbs", "Your adventure is about to begin")
    if won:
        progress = translate("Blurbs", "%n chapter(s) completed", "", won)
    elif record.campaign.game or record.progress.bookmark:
        progress = translate("Blurbs", "Your adventure has begun")
    resume = None
    if record.running and record.running.chapter and not record.in_free_play:
        resume = translate("Blurbs", "Continue chapter {number}").format(number=record.running.chapter)
    elif record.running:
        resume = translate("Blurbs", "Continue free play")
    elif record.progress.ending:
        resume = translate("Blurbs", "Continue the story")
    return Blurb(
        pitch=translate(
            "Blurbs", "Peer between the trees, gather magic ingredients and outwit the spirits, all together."
        ),
        facts=_facts(age=7),
        emblem="schattenwald/pieces/moon",
        progress=progress,
        resume=resume,
        steps=steps,
    )


def koettel_alarm(profile: Profile) -> Blurb:
    record = profile.koettel_alarm
    progress = translate("Blurbs", "The meadow is waiting to be swept")
    if record.played:
        progress = translate("Blurbs", "%n game(s) played, {won} won", "", record.played).format(
            won=record.won
        )
    elif record.running:
        progress = translate("Blurbs", "Your first game is under way")
    resume = None
    if record.running:
        resume = translate("Blurbs", "Continue round {number}").format(
            number=len(record.running.state.results) + 1
        )
    return Blurb(
        pitch=translate(
            "Blurbs", "Roll the pitchfork and sweep your droppings into the hole before the others do."
        ),
        facts=_facts(age=5),
        emblem="koettel-alarm/token",
        progress=progress,
        resume=resume,
    )


def _facts(age: int) -> str:
    return translate("Blurbs", "2–4 players · age {age} and up · 15 minutes").format(age=age)
