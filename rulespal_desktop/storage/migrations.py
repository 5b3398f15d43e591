"""The format version, and the steps that bring older files up to it.

A new field needs a new version too: an older RulesPal would drop it when it saves, but leaves a newer
file alone. Until a version is released, its step may grow. docs/saves.md has the procedure.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

Change = Callable[[Any], None]
"""Changes a file's content, as plain JSON values, in place."""

Step = Mapping[str, Sequence[Change]]
"""By the name of the format that they apply to. A new field with a default needs no function."""


def _records_by_game(profile: Any) -> None:
    """Version 1 had a field for each game, and one for the table helper's notes on both."""
    schattenwald, koettel_alarm = profile.pop("schattenwald", {}), profile.pop("koettel_alarm", {})
    notes = profile.pop("tabletop", {})
    if "score_pad" in notes:
        koettel_alarm["score_pad"] = notes.pop("score_pad")
    profile["records"] = {"schattenwald": {**schattenwald, "tabletop": notes}, "koettel-alarm": koettel_alarm}


def _losses_counted(profile: Any) -> None:
    """Version 1 knew only whether a chapter's last try was lost."""
    record = profile["records"]["schattenwald"]
    for campaign in (record.get("campaign", {}), *record.get("shelved", ())):
        for tally in campaign.get("progress", {}).get("tallies", ()):
            if tally.pop("lost_last", False):
                tally["losses_in_a_row"] = 1 if tally.get("wins") else tally.get("losses", 1)


def _seat_names_to_people(profile: Any) -> None:
    names = [*profile.pop("seat_names", ()), "", "", "", ""]
    figures = ("witch", "spectacles", "hood", "nightcap")
    profile["people"] = [
        {"id": str(seat + 1), "name": names[seat], "figure": figure} for seat, figure in enumerate(figures)
    ]


def _paper_beside_screen(profile: Any) -> None:
    """A profile of the printed kind kept the boxed game's progress where the screen's belongs."""
    if profile.pop("kind", "digital") != "printed":
        return
    record = profile["records"]["schattenwald"]
    campaign = record.get("campaign", {})
    progress = campaign.get("progress", {})
    record["tabletop"]["progress"] = {
        key: progress[key] for key in ("bookmark", "bonus_page") if key in progress
    }
    # Once it was also played on screen, nobody can tell which marks are whose, so both keep them.
    if not (campaign.get("game") or progress.get("tallies")):
        for key in record["tabletop"]["progress"]:
            del progress[key]


_TO_VERSION_2: Step = {
    "rulespal-profile": (
        _records_by_game,
        _losses_counted,
        _seat_names_to_people,
        _paper_beside_screen,
    ),
}

STEPS = (_TO_VERSION_2,)

VERSION = len(STEPS) + 1


def upgrade(name: str, content: object, version: int, steps: Sequence[Step] = STEPS) -> None:
    """Bring `content`, written as `version` of the format `name`, up to date.

    Raises `ValueError` if it does not have the shape of that version.
    """
    try:
        for step in steps[version - 1 :]:
            for change in step.get(name, ()):
                change(content)
    except (AttributeError, LookupError, TypeError) as error:
        raise ValueError(f"not version {version} of {name}") from error
