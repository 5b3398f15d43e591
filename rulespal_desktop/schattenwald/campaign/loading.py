"""From a folder to a `Pack`, or to the list of everything that is wrong with it."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from rulespal_desktop.i18n import translate
from rulespal_desktop.resources import resource_path
from rulespal_desktop.schattenwald import pieces
from rulespal_desktop.schattenwald.campaign.defects import Defect, FaultyPackError, in_chapter, quoted
from rulespal_desktop.schattenwald.campaign.entries import Entry, fold
from rulespal_desktop.schattenwald.campaign.files import PackFolder
from rulespal_desktop.schattenwald.campaign.pack import NO_TEXT, Chapter, Help, Pack, Parcel, Rank, Words
from rulespal_desktop.schattenwald.campaign.stories import MAX_TITLE_LENGTH, read_story
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.schattenwald.rules.mixes import MAX_CARDS, MAX_INGREDIENTS_ON_A_CARD, objections
from rulespal_desktop.schattenwald.setting import Setting, usual_setting
from rulespal_desktop.schattenwald.setup import FULL_SPIRIT_PATH, Card, Task

CHAPTERS_FILE = "chapters.toml"
CARDS_FILE = "cards.toml"

MAX_CHAPTERS = 60
MAX_INGREDIENTS_IN_A_TASK = 4
PICTURES = 18
HOURGLASS_SECONDS = (10, 3600)


@cache
def bundled_pack() -> Pack:
    return replace(load_pack(resource_path("campaign")), id="")


def pack_of(record: Record) -> Pack:
    """The pack that a profile plays. Somebody's own is read anew, since they may be working on it."""
    return load_pack(Path(record.campaign.folder)) if record.campaign.pack else bundled_pack()


def load_pack(path: Path) -> Pack:
    """Raises a `FaultyPackError` that lists every defect."""
    defects: list[Defect] = []
    folder = PackFolder(path, defects)
    cards_file = folder.read(CARDS_FILE)
    cards = _read_cards(cards_file) if cards_file else {}
    # What a chapter's cards lack is beside the point while the cards themselves are faulty.
    cards_are_sound = not defects
    pack_id, chapters = "", []
    if file := folder.read(CHAPTERS_FILE):
        pack_id = file.text("id", MAX_TITLE_LENGTH)
        for number, entry in enumerate(_chapter_entries(file), 1):
            known = len(defects)
            chapters.append(_read_chapter(entry, number, cards))
            if cards_are_sound and len(defects) == known:
                _check_playable(entry, chapters[-1])
        file.close()
    story = read_story(folder, len(chapters), defects)
    if defects:
        raise FaultyPackError(defects)
    return Pack(
        id=(pack_id or folder.path.name or str(folder.path)).casefold(),
        title=story.title,
        chapters=tuple(replace(c, words=words) for c, words in zip(chapters, story.chapters, strict=True)),
        diplomas=story.diplomas,
    )


def _read_cards(file: Entry) -> dict[str, tuple[Card, ...]]:
    cards = {}
    for letter in pieces.CARD_SETS:
        place = translate("Pack", "set {letter}, card {number}").format(letter=letter)
        cards[letter] = tuple(_read_card(entry, letter) for entry in file.tables(fold(letter), place))
    file.close()
    return cards


def _read_card(entry: Entry, letter: str) -> Card:
    ingredients = _ingredients(entry, "ingredients", MAX_INGREDIENTS_ON_A_CARD)
    if len(set(ingredients)) < len(ingredients):
        entry.report(translate("Pack", "A card shows each ingredient only once."), "ingredients")
    card = Card(
        letter, ingredients, entry.word("spirit", pieces.Spirit), entry.flag("owl"), entry.flag("hourglass")
    )
    entry.close()
    return card


def _chapter_entries(file: Entry) -> list[Entry]:
    table = file.table("chapter")
    numbers = [str(number) for number in range(1, MAX_CHAPTERS + 1)]
    given = table.unasked()
    for key in given:
        if key not in numbers:
            problem = translate("Pack", "Chapters are numbered from 1 to {most}.").format(most=MAX_CHAPTERS)
            table.report(problem, f"[chapter.{quoted(key)}]")
    last = max((int(key) for key in given if key in numbers), default=1)
    return [table.table(str(number), in_chapter(number)) for number in range(1, last + 1)]


def _read_chapter(entry: Entry, number: int, cards: dict[str, tuple[Card, ...]]) -> Chapter:
    if entry.unasked():
        entry.require("sets")
    else:
        entry.report(translate("Pack", "This is missing."))
    card_sets = tuple(sorted(set(entry.letters("sets", pieces.CARD_SETS))))
    for letter in card_sets:
        if cards and not cards[letter]:
            entry.report(translate("Pack", "Set {letter} has no cards.").format(letter=letter), "sets")
    rules = entry.words("rules", pieces.SpecialRule)
    usual_spirit_path = FULL_SPIRIT_PATH if pieces.SpecialRule.SPIRIT_PATH in rules else ()
    picture = entry.number("picture", 1, PICTURES)
    chapter = Chapter(
        number=number,
        words=Words(NO_TEXT),
        rank=entry.word("rank", Rank) or Rank.APPRENTICE,
        picture=picture,
        setting=entry.word("setting", Setting) or usual_setting(number, picture),
        card_sets=card_sets,
        cards=tuple(card for letter in card_sets for card in cards.get(letter, ())),
        tasks=tuple(map(_read_task, entry.tables("tasks", translate("Pack", "task {number}")))),
        ingredient_path=entry.words("ingredient-path", pieces.Ingredient),
        spirit_path=entry.words("spirit-path", pieces.Spirit) or usual_spirit_path,
        rules=tuple(rule for rule in pieces.SpecialRule if rule in rules),
        drops=_read_drops(entry),
        hourglass_seconds=entry.number("hourglass", *HOURGLASS_SECONDS),
        retry=tuple(dict.fromkeys(entry.words("retry", Help))),
        spare_cards=entry.number("spare-cards", 0, MAX_CARDS),
        bonus=entry.flag("bonus"),
        opens=entry.word("opens", Parcel),
    )
    entry.close()
    return chapter


def _read_task(entry: Entry) -> Task:
    entry.require("animal")
    task = Task(
        entry.word("animal", pieces.Animal) or pieces.Animal.BAT,
        _ingredients(entry, "needs", MAX_INGREDIENTS_IN_A_TASK),
    )
    entry.close()
    return task


def _read_drops(entry: Entry) -> tuple[int, ...] | None:
    drops = entry.numbers("drops", 0, pieces.MAX_DROPS)
    if len(drops) == 1:
        return drops * len(pieces.SEAT_COUNTS)
    if len(drops) not in (0, len(pieces.SEAT_COUNTS)):
        entry.report(translate("Pack", "Give one number, or three: for 2, 3 and 4 seats."), "drops")
        return None
    return drops or None


def _ingredients(entry: Entry, key: str, most: int) -> tuple[pieces.Ingredient, ...]:
    entry.require(key)
    ingredients = entry.words(key, pieces.Ingredient)
    if len(ingredients) > most:
        entry.report(
            translate("Pack", "There is room for at most {most} ingredients.").format(most=most), key
        )
    return ingredients


def _check_playable(entry: Entry, chapter: Chapter) -> None:
    problems = []
    for seats in pieces.SEAT_COUNTS:
        problems += [
            found.phrase for found in objections(chapter.setup(seats)) if found.phrase not in problems
        ]
    for problem in problems:
        entry.report(problem)
    costs_drops = (
        chapter.spirits or chapter.hourglass_seconds or pieces.SpecialRule.SPEAKING_FORBIDDEN in chapter.rules
    )
    if costs_drops and chapter.drops is None:
        problem = translate("Pack", "A chapter with spirits, the hourglass or silence must state its drops.")
        entry.report(problem, "drops")
    if chapter.bonus and pieces.SpecialRule.NO_BACKPACKS in chapter.rules:
        entry.report(translate("Pack", "Without backpacks there is nothing to earn a bonus with."), "bonus")
