"""How far a team has come. Envelopes and perks follow from it, so none can be lost or opened twice."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.campaign.bonus_page import BonusPage
from rulespal_desktop.schattenwald.campaign.pack import Cause, Chapter, Pack
from rulespal_desktop.schattenwald.campaign.stars import Score, Star, better
from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS, Ingredient
from rulespal_desktop.schattenwald.setup import Amulets

ChapterNumber = Annotated[int, Meta(ge=1, le=999)]
Count = Annotated[int, Meta(ge=0)]
SeatNumber = Annotated[int, Meta(ge=0, lt=max(SEAT_COUNTS))]


class Bookmark(Struct, frozen=True):
    """The chapter last played: green side up if it was won, red if it was lost."""

    chapter: ChapterNumber
    won: bool


class Tally(Struct, frozen=True):
    chapter: ChapterNumber
    wins: Count = 0
    losses: Count = 0
    assisted_wins: Count = 0
    """Those of `wins` in which a draw was taken back."""
    losses_in_a_row: Count = 0
    cause: Cause | None = None
    """Of the latest try, if that was lost."""
    best: Score | None = None
    last_game: str = ""
    """Where the latest try is archived."""


class Claim(Struct, frozen=True):
    """What a seat has left in its backpack, and how many of those tiles it may still mark."""

    seat: SeatNumber
    tiles: tuple[Ingredient, ...]
    marks: Count


class Ending(Struct, frozen=True):
    """A chapter that is over, from its last move until the team turns the page."""

    chapter: ChapterNumber
    won: bool
    first_win: bool = False
    sealed: bool = False
    """Whether the team has yet to see its envelope open. What it holds is theirs either way."""
    claims: tuple[Claim, ...] = ()
    """In seat order. Each has a tile that can be marked."""
    score: Score | None = None


class Result(Struct, frozen=True, kw_only=True):
    """What the campaign needs to know of a finished game."""

    won: bool
    backpacks: Sequence[Sequence[Ingredient]]
    given_up: bool = False
    assisted: bool = False
    archived_as: str = ""
    score: Score | None = None
    cause: Cause | None = None


class Progress(Struct, frozen=True):
    bookmark: Bookmark | None = None
    bonus_page: BonusPage = BonusPage()
    amulets: Amulets = ()
    """Who wore which amulet last."""
    tallies: tuple[Tally, ...] = ()
    ending: Ending | None = None

    @property
    def chapters_won(self) -> int:
        return 0 if self.bookmark is None else self.bookmark.chapter - (not self.bookmark.won)

    def is_complete(self, pack: Pack) -> bool:
        return self.chapters_won >= len(pack.chapters)

    def current(self, pack: Pack) -> Chapter:
        """The chapter to play next; the last one, once all are won."""
        return pack.chapter(min(self.chapters_won + 1, len(pack.chapters)))

    def has_won(self, chapter: Chapter) -> bool:
        """If so, its envelope is open."""
        return chapter.number <= self.chapters_won

    def may_read(self, chapter: Chapter) -> bool:
        return chapter.number <= self.chapters_won + 1

    def may_play(self, pack: Pack, chapter: Chapter) -> bool:
        return self.is_complete(pack) or chapter.number == self.chapters_won + 1

    def losses_in_a_row(self, chapter: Chapter) -> int:
        """A red bookmark that was set by hand counts as one."""
        is_red = self.bookmark == Bookmark(chapter.number, won=False)
        return self.tally(chapter.number).losses_in_a_row or int(is_red)

    def best(self, chapter: Chapter) -> Score | None:
        """A chapter behind the bookmark has its first star, even if no more is known of the win."""
        return (self.tally(chapter.number).best or Score()) if self.has_won(chapter) else None

    def stars(self, chapter: Chapter) -> tuple[Star, ...]:
        best = self.best(chapter)
        return best.stars if best else ()

    def star_count(self, pack: Pack) -> int:
        return sum(len(self.stars(chapter)) for chapter in pack.chapters)

    def tally(self, chapter: int) -> Tally:
        return next((tally for tally in self.tallies if tally.chapter == chapter), Tally(chapter))

    @property
    def claim(self) -> Claim | None:
        """The seat whose turn it is to mark the bonus page."""
        return self.ending.claims[0] if self.ending and self.ending.claims else None

    def may_mark(self, section: int, ingredient: Ingredient) -> bool:
        tiles = self.claim.tiles if self.claim else ()
        return ingredient in tiles and not self.bonus_page.is_marked(section, ingredient)

    def after(self, chapter: Chapter, result: Result) -> "Progress":
        """Bookmark, tally and the right to mark, all in one step. A replay leaves the bookmark alone."""
        replay = self.has_won(chapter)
        first_win = result.won and not replay
        sealed = first_win and bool(chapter.opens)
        before = self.tally(chapter.number)
        tally = replace(
            before,
            wins=before.wins + result.won,
            losses=before.losses + (not result.won),
            assisted_wins=before.assisted_wins + (result.won and result.assisted),
            losses_in_a_row=0 if result.won else self.losses_in_a_row(chapter) + 1,
            cause=result.cause,
            best=better(before.best, result.score),
            last_game=result.archived_as,
        )
        marks = 2 if len(result.backpacks) == 2 else 1
        backpacks = result.backpacks if chapter.bonus and not result.given_up else ()
        claims = [Claim(seat, tuple(tiles), marks) for seat, tiles in enumerate(backpacks)]
        return replace(
            self,
            bookmark=self.bookmark if replay else Bookmark(chapter.number, result.won),
            tallies=(*(other for other in self.tallies if other.chapter != chapter.number), tally),
            ending=Ending(chapter.number, result.won, first_win, sealed, score=result.score),
        )._with_claims(claims)

    def marked(self, section: int, ingredient: Ingredient) -> "Progress":
        """The seat whose turn it is spends one tile on one mark."""
        if not (self.ending and self.may_mark(section, ingredient)):
            raise UserError(translate("Progress", "Only an ingredient left in your backpack can be marked."))
        claim, *waiting = self.ending.claims
        tiles = list(claim.tiles)
        tiles.remove(ingredient)
        progress = replace(self, bonus_page=self.bonus_page.with_mark(section, ingredient))
        return progress._with_claims([Claim(claim.seat, tuple(tiles), claim.marks - 1), *waiting])

    def claim_waived(self) -> "Progress":
        return self._with_claims(self.ending.claims[1:]) if self.ending else self

    def unsealed(self) -> "Progress":
        return replace(self, ending=self.ending and replace(self.ending, sealed=False))

    def page_turned(self) -> "Progress":
        return replace(self, ending=None)

    def with_bookmark(self, bookmark: Bookmark | None) -> "Progress":
        """By hand, for a team that plays the printed game."""
        tallies = tuple(replace(tally, losses_in_a_row=0, cause=None) for tally in self.tallies)
        return replace(self, bookmark=bookmark, tallies=tallies, ending=None)

    def with_mark(self, section: int, ingredient: Ingredient, marked: bool) -> "Progress":
        """By hand, for a team that plays the printed game."""
        return replace(self, bonus_page=self.bonus_page.with_mark(section, ingredient, marked))

    def _with_claims(self, claims: Sequence[Claim]) -> "Progress":
        usable = tuple(
            claim for claim in claims if claim.marks and any(map(self.bonus_page.free_sections, claim.tiles))
        )
        return replace(self, ending=self.ending and replace(self.ending, claims=usable))
