import re
import tomllib
from collections import Counter

import pytest

from rulespal_desktop.i18n import LANGUAGES
from rulespal_desktop.resources import resource_path
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.campaign.novelties import (
    LastingRule,
    contents_of_parcel,
    milestones,
    novelties,
)
from rulespal_desktop.schattenwald.campaign.pack import Parcel, Rank
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress
from rulespal_desktop.schattenwald.pieces import Animal, Ingredient, SpecialRule, Spirit
from rulespal_desktop.schattenwald.setup import Task

PACK = bundled_pack()


def test_ten_apprentice_chapters_lead_to_eight_for_sorcerers():
    assert [chapter.rank for chapter in PACK.chapters] == [Rank.APPRENTICE] * 10 + [Rank.SORCERER] * 8
    assert [bool(chapter.hourglass_seconds) for chapter in PACK.chapters] == [False] * 10 + [True] * 8
    assert PACK.heading(PACK.chapter(11)).to("en") == "Sorcerer 1 (11/18)"


def test_what_the_rulebook_tells_of_the_chapters_is_kept():
    first = PACK.chapter(1)
    assert (first.card_sets, len(first.cards), len(first.tasks), first.drops, first.spirits) == (
        ("A",),
        16,
        5,
        None,
        (),
    )
    assert Task(Animal.BAT, (Ingredient.CLOVER,) * 2) in first.tasks
    assert Task(Animal.SQUIRREL, (Ingredient.PIXEL_FLOWER,) * 2) in first.tasks
    assert (Ingredient.BERRY,) * 2 in [task.ingredients for task in first.tasks]
    assert {LastingRule.SPIRITS, LastingRule.DROPS, LastingRule.AMULETS} <= {
        *novelties(PACK, PACK.chapter(2)).topics
    }
    assert PACK.chapter(3).ingredient_path[:2] == (Ingredient.SNAIL_SHELL, Ingredient.RAINBOW_HERB)
    assert PACK.chapter(11).card_sets == ("A",)
    path = PACK.chapter(17).spirit_path
    assert (path[0], path[-1]) == (Spirit.EICHELSCHLING, Spirit.FLOWER_SPIRIT)


def test_every_rule_is_met_one_at_a_time():
    new = [novelties(PACK, chapter).topics for chapter in PACK.chapters]
    assert {topic for topics in new for topic in topics} == {*SpecialRule, *LastingRule}
    assert all(len(topics) <= 1 for topics in new[2:])
    assert all(len(chapter.rules) > 1 for chapter in PACK.chapters[-3:])


def test_seven_envelopes_and_the_small_box_bring_whatever_a_chapter_needs():
    opened = [chapter.opens for chapter in PACK.chapters]
    assert (opened.count(Parcel.ENVELOPE), opened.count(Parcel.BOX)) == (7, 1)
    for chapter in PACK.chapters:
        contents = contents_of_parcel(PACK, chapter)
        needs_things = contents.card_sets or contents.spirits or SpecialRule.FOG in contents.topics
        assert chapter.opens or not needs_things
        assert (chapter.opens is Parcel.BOX) == (LastingRule.HOURGLASS in contents.topics)


def test_three_seats_can_fill_the_bonus_page_and_every_loss_brings_help():
    assert sum(chapter.bonus for chapter in PACK.chapters) >= 12
    assert all(chapter.retry and max(chapter.drops or [0]) <= 7 for chapter in PACK.chapters)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_all_its_own_words_and_names_no_figures(language):
    story = tomllib.loads(resource_path("campaign", f"story.{language}.toml").read_text(encoding="utf-8"))
    for chapter in PACK.chapters:
        words = story["chapter"][str(chapter.number)]
        extras = {
            "envelope": chapter.opens,
            "lost-to-spirits": chapter.spirits,
            "lost-to-sand": chapter.hourglass_seconds,
        }
        assert set(words) == {"title", "story", "goal", "won", "lost", *filter(extras.get, extras)}
        assert not re.search(r"\d", " ".join(words.values()))
    assert set(story["diplomas"]) == set(Rank)


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_the_ending_for_it_speaks_of_sand_since_the_hourglass_may_be_left_out(language):
    for words in (chapter.words for chapter in PACK.chapters):
        for text in (words.story, words.goal, words.won, words.lost, words.lost_to_spirits):
            assert not re.search(r"\b(sand|sanduhr|sandkorn|hourglass)\b", text.to(language), re.IGNORECASE)


def test_any_share_of_the_amulets_lets_someone_finish_each_task():
    for chapter in PACK.chapters:
        guardians = chapter.setup(2).guardians
        assert len(chapter.tasks) <= 6
        for task in chapter.tasks:
            assert len({guardians[tile] for tile in task.ingredients if tile in guardians}) <= 1


def test_no_task_hangs_on_a_single_card():
    for chapter in PACK.chapters:
        needed = Counter(tile for task in chapter.tasks for tile in task.ingredients)
        offered = Counter(tile for card in chapter.cards for tile in card.ingredients)
        assert all(count < offered[tile] for tile, count in needed.items())


def test_the_rulebook_unfolds_as_far_as_the_team_has_come():
    assert milestones(PACK, Progress(Bookmark(1, won=False))) == set()
    assert milestones(PACK, Progress(Bookmark(1, won=True))) == {
        "new-rules",
        "new-cards",
        "spirits",
        "amulets",
        "drops",
    }
    before, after = (milestones(PACK, Progress(Bookmark(10, won))) for won in (False, True))
    assert after - before == {"sorcerer", "hourglass"}


def test_the_later_sets_are_small_and_a_quarter_of_all_cards_has_an_hourglass():
    cards = PACK.chapter(18).cards
    assert Counter(card.set for card in cards) == {"A": 16, "B": 6, "C": 6, "D": 6, "E": 6}
    assert 4 * sum(card.hourglass for card in cards) == len(cards)


def test_the_first_sorcerer_chapter_has_drops_only_to_pay_for_time():
    setup = PACK.chapter(11).setup(2)
    assert (setup.amulets, setup.starting_drops > 0, bool(setup.hourglass_seconds)) == ((), True, True)


def test_every_spirit_of_the_path_is_on_two_cards_or_more():
    chapter = PACK.chapter(17)
    cards = Counter(card.spirit for card in chapter.cards)
    assert min(cards[spirit] for spirit in chapter.spirit_path) >= 2


def test_the_dense_forest_is_first_met_with_few_enough_cards_to_notice_it():
    first = next(chapter for chapter in PACK.chapters if SpecialRule.DENSE_FOREST in chapter.rules)
    assert len(first.cards) <= 24


def test_the_hourglass_runs_for_two_to_four_minutes_as_the_rulebook_says():
    seconds = [chapter.hourglass_seconds for chapter in PACK.chapters if chapter.hourglass_seconds]
    assert 120 <= min(seconds) <= max(seconds) <= 240
