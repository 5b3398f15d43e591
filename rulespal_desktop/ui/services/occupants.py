"""Who is at a game's seats: the profile's people, and bots in the guise of animals."""

from collections.abc import Sequence
from typing import NamedTuple

from rulespal_desktop.storage.people import ANIMALS, FIGURES, Person, picture_of, spare_figures
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.ui.kit.language import say

HUMAN = "human"


class Occupant(NamedTuple):
    """Who is at a seat, as the table shows it. A bot is no `person`."""

    name: str
    picture: str
    person: Person | None = None


def clock_share(occupants: Sequence[Occupant]) -> float:
    """For a clock that the whole table shares: it runs at the pace of whoever needs the most time."""
    return min((each.person.assists.clock_share for each in occupants if each.person), default=1.0)


def occupants_of(profile: Profile, game: str, players: Sequence[str]) -> tuple[Occupant, ...]:
    """`players` are the game's own values: "human", or a bot's level. A bot gets a spare animal."""
    spare = iter(spare_figures(profile.people, ANIMALS))
    occupants = []
    for person, player in zip(profile.seated(game), players, strict=False):
        if player == HUMAN:
            occupants.append(Occupant(say(profile.name_of(person)), person.picture, person))
        else:
            figure = next(spare)
            occupants.append(Occupant(say(FIGURES[figure]), picture_of(figure)))
    return tuple(occupants)
