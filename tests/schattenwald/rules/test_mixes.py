import pytest
from support.positions import position

from rulespal_desktop.errors import UserError
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.pieces import (
    SpecialRule,
)
from rulespal_desktop.schattenwald.rules.deal import deal
from rulespal_desktop.schattenwald.rules.mixes import objections, warnings
from rulespal_desktop.schattenwald.solver.review import unfindable


def mixed(chapter, rules, seats=3):
    return bundled_pack().chapter(chapter).setup(seats).with_rules(map(SpecialRule, rules.split()))


@pytest.mark.parametrize(
    ("chapter", "rules", "section"),
    [
        (8, "speaking-forbidden eyes-closed", "speaking-forbidden"),
        (8, "eyes-closed simultaneous", "eyes-closed-and-through"),
        (18, "ingredient-path spirit-path", "ingredient-path"),
        (8, "no-backpacks", "no-backpacks"),
        (1, "amulet-swap", "protective-amulet-swap"),
        (2, "spirit-path", "the-forest-spirit-path"),
        (3, "", "goal-of-the-game"),
    ],
)
def test_a_blocked_mix_says_why_and_is_not_dealt(chapter, rules, section):
    (objection,) = objections(mixed(chapter, rules))
    assert objection.section == section
    with pytest.raises(UserError) as caught:
        deal(mixed(chapter, rules), 1)
    assert caught.value.phrase == objection.phrase


@pytest.mark.parametrize(("seats", "needed"), [(2, 4), (3, 3), (4, 4)])
def test_the_owls_need_enough_owls(seats, needed):
    def with_owls(count):
        return position("honey owl," * count, *[""] * (seats - 1), tasks=[], rules="owls").setup

    assert objections(with_owls(needed)) == []
    assert [objection.section for objection in objections(with_owls(needed - 1))] == ["the-owls"]


def test_every_defect_of_a_setup_is_listed():
    setup = position("honey", "berry", tasks=["cone"], amulets=["ghost gnome", ""], drops=9).setup
    sections = [objection.section for objection in objections(setup)]
    assert sections == ["the-magic-drops", "your-tasks", "the-protective-amulets"]


def test_an_added_path_takes_the_place_of_the_tasks():
    setup = mixed(1, "no-backpacks ingredient-path")
    assert (setup.tasks, len(setup.ingredient_path), objections(setup)) == ((), 5, [])


def test_rules_that_cost_drops_bring_three_to_a_chapter_that_has_none():
    assert mixed(1, "fog").drops is None
    assert mixed(1, "speaking-forbidden").drops == mixed(1, "").with_hourglass(60).drops == 3


def test_a_stiff_neck_in_the_fog_is_allowed_with_a_warning_and_everything_can_still_be_found():
    setup = mixed(8, "neck-stiffening fog dense-forest", seats=2)
    assert (len(warnings(setup)), objections(setup)) == (2, [])
    assert unfindable(deal(setup, 1)) == 0
