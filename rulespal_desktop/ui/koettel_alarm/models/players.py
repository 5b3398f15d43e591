"""Who is at each seat: a person of the roster, or a bot with its animal."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from rulespal_desktop.i18n import Phrase, translate
from rulespal_desktop.koettel_alarm.game import Game, Player
from rulespal_desktop.koettel_alarm.pieces import Colour
from rulespal_desktop.koettel_alarm.rules.state import Assists
from rulespal_desktop.storage.people import ANIMALS, Person, picture_of, spare_figures
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.ui.kit.language import say, short_name
from rulespal_desktop.ui.services.occupants import Occupant

GAME: Final = "koettel-alarm"


class BotLevel(NamedTuple):
    name: Phrase
    picture: str


LEVELS: Final = {
    Player.CLUMSY: BotLevel(translate("Koettel", "Clumsy"), f"{GAME}/players/chick"),
    Player.RANDOM: BotLevel(translate("Koettel", "Dreamy"), f"{GAME}/players/cow"),
    Player.HASTY: BotLevel(translate("Koettel", "Hasty"), f"{GAME}/players/piglet"),
    Player.CAREFUL: BotLevel(translate("Koettel", "Careful"), f"{GAME}/players/hen"),
}
# The same in every language.
_BOT_NAMES: Final = {
    Colour.RED: "Rudi",
    Colour.BLUE: "Berta",
    Colour.YELLOW: "Gustav",
    Colour.PURPLE: "Lotti",
}


def person_as_occupant(profile: Profile, person: Person) -> Occupant:
    return Occupant(short_name(say(profile.name_of(person))), person.picture, person)


def occupants(
    profile: Profile, players: Sequence[Player], colours: Sequence[Colour], people: Sequence[str] = ()
) -> tuple[Occupant, ...]:
    """`people` are the ids that a game began with. For an unknown one it is whoever has that seat now."""
    roster = {person.id: person for person in profile.people}
    known = dict(enumerate(people))
    spare = map(picture_of, spare_figures(profile.people, ANIMALS))

    def bot_picture(seat: int, player: Player) -> str:
        """Only the first of a level wears its animal, so that no two look alike."""
        return next(spare) if player in players[:seat] else LEVELS[player].picture

    return tuple(
        person_as_occupant(profile, roster.get(known.get(seat, ""), seated))
        if player is Player.HUMAN
        else Occupant(_BOT_NAMES[colour], bot_picture(seat, player))
        for seat, (player, colour, seated) in enumerate(
            zip(players, colours, profile.seated(GAME), strict=False)
        )
    )


def occupants_in(profile: Profile, game: Game) -> tuple[Occupant, ...]:
    return occupants(profile, game.players, game.state.setup.colours, game.people)


def trail_team(profile: Profile, ids: Sequence[str]) -> tuple[Occupant, ...]:
    """Until a team is chosen, it is whoever has the first seat."""
    people = [person for person in profile.people if person.id in ids] or profile.seated(GAME)[:1]
    return tuple(person_as_occupant(profile, person) for person in people)


def assists_of(seated: Sequence[Occupant]) -> tuple[Assists, ...]:
    theirs = (each.person and each.person.assists for each in seated)
    return tuple(
        Assists(each.wide_fork, each.long_turns, each.steady_figures) if each else Assists()
        for each in theirs
    )


def ids_of(seated: Sequence[Occupant]) -> tuple[str, ...]:
    return tuple(each.person.id if each.person else "" for each in seated)
