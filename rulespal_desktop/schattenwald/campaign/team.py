"""Who plays, and how their choices, perks and amulets turn a chapter into a `Setup`."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rulespal_desktop.schattenwald.campaign.pack import Chapter
from rulespal_desktop.schattenwald.campaign.progress import Progress, SeatNumber
from rulespal_desktop.schattenwald.campaign.retry import Offer, RetryHelp, offer_of
from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS, Player, Spirit
from rulespal_desktop.schattenwald.setup import Amulets, Setup, share_amulets

Players = Annotated[tuple[Player, ...], Meta(min_length=min(SEAT_COUNTS), max_length=max(SEAT_COUNTS))]


class Team(Struct, frozen=True):
    """Kept from one chapter to the next."""

    players: Players = (Player.HUMAN, Player.HUMAN)
    starter: SeatNumber | None = 0
    """None draws lots."""
    without_hourglass: bool = False
    practice: bool = False
    strict_turns: bool = False

    @property
    def seats(self) -> int:
        return len(self.players)

    def seated(self, setup: Setup) -> Setup:
        """The setup with this team's way of playing."""
        starter = self.starter if (self.starter or 0) < self.seats else None
        setup = replace(setup, starter=starter, strict_turns=self.strict_turns)
        return setup.without_hourglass() if self.without_hourglass else setup

    def with_seats(self, seats: int) -> "Team":
        players = (*self.players, *[Player.HUMAN] * seats)[:seats]
        return replace(self, players=players, starter=0 if (self.starter or 0) >= seats else self.starter)


def setup_for(chapter: Chapter, team: Team, progress: Progress, retry: RetryHelp | None = None) -> Setup:
    setup = replace(
        chapter.setup(team.seats),
        amulets=share_amulets(chapter.spirits, team.seats, progress.amulets),
        perks=progress.bonus_page.perks,
    )
    setup = team.seated(setup)
    return offer_of(chapter, progress, setup).granted(retry) if retry else setup


def help_offer(chapter: Chapter, team: Team, progress: Progress) -> Offer:
    return offer_of(chapter, progress, setup_for(chapter, team, progress))


def handed_over(amulets: Amulets, spirit: Spirit, seat: int) -> Amulets:
    """Give `seat` that amulet. If the shares would then be uneven, it passes another one on."""
    hands = [[held for held in hand if held is not spirit] for hand in amulets]
    hands[seat].append(spirit)
    while len(fullest := max(hands, key=len)) - len(emptiest := min(hands, key=len)) > 1:
        emptiest.append(fullest.pop(0))
    return tuple(map(tuple, hands))


def remembering(owners: Amulets, worn: Amulets) -> Amulets:
    """The owners after a chapter in which only `worn` came out. The others keep theirs for later."""
    in_play = {spirit for hand in worn for spirit in hand}
    hands = []
    for seat in range(max(len(owners), len(worn))):
        resting = (spirit for hand in owners[seat : seat + 1] for spirit in hand if spirit not in in_play)
        hands.append((*(worn[seat] if seat < len(worn) else ()), *resting))
    return tuple(hands)
