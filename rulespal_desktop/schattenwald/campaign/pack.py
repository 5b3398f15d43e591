"""A campaign: its chapters, with their cards, words and envelopes."""

from enum import StrEnum

from msgspec import Struct

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import Localized, Phrase, translate
from rulespal_desktop.schattenwald.pieces import SEAT_COUNTS, Ingredient, SpecialRule, Spirit
from rulespal_desktop.schattenwald.setting import Setting
from rulespal_desktop.schattenwald.setup import Card, Setup, Task, share_amulets

NO_TEXT = Localized(de="", en="")


class Rank(StrEnum):
    APPRENTICE = "apprentice"
    SORCERER = "sorcerer"


class Help(StrEnum):
    """What a red ending may offer for the next try."""

    INGREDIENT = "ingredient"
    DROP = "drop"
    SHORTCUT = "shortcut"
    SAND = "sand"


class Cause(StrEnum):
    """Why a chapter was lost."""

    CARDS = "cards"
    SPIRITS = "spirits"
    SAND = "sand"


class Parcel(StrEnum):
    """What a green ending may tell the team to open."""

    ENVELOPE = "envelope"
    BOX = "box"


class Words(Struct, frozen=True):
    title: Localized
    story: Localized = NO_TEXT
    goal: Localized = NO_TEXT
    won: Localized = NO_TEXT
    lost: Localized = NO_TEXT
    envelope: Localized = NO_TEXT
    lost_to_spirits: Localized = NO_TEXT
    lost_to_sand: Localized = NO_TEXT

    def red_ending(self, cause: Cause | None) -> Localized:
        fitting = {Cause.SPIRITS: self.lost_to_spirits, Cause.SAND: self.lost_to_sand}
        text = fitting.get(cause or Cause.CARDS, NO_TEXT)
        return self.lost if text == NO_TEXT else text


class Chapter(Struct, frozen=True, kw_only=True):
    number: int
    words: Words
    rank: Rank = Rank.APPRENTICE
    picture: int | None = None
    """One of the app's own vignettes."""
    setting: Setting = Setting.SCHOOL
    card_sets: tuple[str, ...]
    cards: tuple[Card, ...]
    tasks: tuple[Task, ...] = ()
    ingredient_path: tuple[Ingredient, ...] = ()
    spirit_path: tuple[Spirit, ...] = ()
    rules: tuple[SpecialRule, ...] = ()
    drops: tuple[int, ...] | None = None
    """At two, three and four seats."""
    hourglass_seconds: int | None = None
    retry: tuple[Help, ...] = ()
    spare_cards: int | None = None
    bonus: bool = False
    opens: Parcel | None = None

    @property
    def spirits(self) -> tuple[Spirit, ...]:
        """Those on the chapter's cards. Each comes with its amulet."""
        return tuple(dict.fromkeys(card.spirit for card in self.cards if card.spirit))

    @property
    def cards_to_spare(self) -> int:
        """How many cards a masterly win leaves undrawn."""
        return len(self.cards) // 5 if self.spare_cards is None else self.spare_cards

    def drops_at(self, seats: int) -> int | None:
        return None if self.drops is None else self.drops[SEAT_COUNTS.index(seats)]

    def setup(self, seats: int) -> Setup:
        """The chapter as its page states it, without perks or help."""
        return Setup(
            seats=seats,
            cards=self.cards,
            tasks=self.tasks,
            ingredient_path=self.ingredient_path,
            spirit_path=self.spirit_path,
            rules=self.rules,
            drops=self.drops_at(seats),
            amulets=share_amulets(self.spirits, seats),
            hourglass_seconds=self.hourglass_seconds,
        )


class Pack(Struct, frozen=True, kw_only=True):
    id: str
    """Under this name a profile keeps its progress. The bundled campaign's is empty."""
    title: Localized
    chapters: tuple[Chapter, ...]
    diplomas: dict[Rank, Localized]

    def chapter(self, number: int) -> Chapter:
        if not 1 <= number <= len(self.chapters):
            problem = translate(
                "Pack", "There is no chapter {number}: the campaign ends with chapter {last}."
            )
            raise UserError(problem.format(number=number, last=len(self.chapters)))
        return self.chapters[number - 1]

    def after(self, chapter: Chapter) -> Chapter | None:
        return self.chapters[chapter.number] if chapter.number < len(self.chapters) else None

    def ends_rank(self, chapter: Chapter) -> bool:
        following = self.after(chapter)
        return following is None or following.rank is not chapter.rank

    def heading(self, chapter: Chapter) -> Phrase:
        """Each rank counts its chapters from one."""
        heading = (
            translate("Pack", "Apprentice {step} ({number}/{last})")
            if chapter.rank is Rank.APPRENTICE
            else translate("Pack", "Sorcerer {step} ({number}/{last})")
        )
        step = sum(other.rank is chapter.rank for other in self.chapters[: chapter.number])
        return heading.format(step=step, number=chapter.number, last=len(self.chapters))

    def parcel_name(self, chapter: Chapter) -> Phrase:
        if chapter.opens is Parcel.BOX:
            return translate("Pack", "The small box")
        number = sum(other.opens is Parcel.ENVELOPE for other in self.chapters[: chapter.number])
        return translate("Pack", "Envelope {number}").format(number=number)
