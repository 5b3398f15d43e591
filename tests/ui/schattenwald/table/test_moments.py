"""The big moments are seen, never hold up the game, and are cut under reduced motion."""

import pytest
from support.positions import position

from rulespal_desktop.ui.schattenwald.table.animation.moments import EmptyGlassMoment, Moment, SpiritMoment

HAUNTED = ("honey ghost, berry", "cone, cone")


@pytest.mark.parametrize("amulets", [("ghost", ""), ("", "ghost")])
def test_a_spirit_takes_the_box_until_the_next_press(sit, services, amulets):
    services.preferences.update(reduced_motion=False)
    person = sit(position(*HAUNTED, amulets=amulets, drops=2))
    person.find("draw").click()
    moment = person.view.findChild(SpiritMoment)
    assert moment.geometry().contains(person.box.mapTo(person.view, person.box.rect().center()))
    assert not moment.grab().isNull()
    person.click("pause")
    assert (person.session.paused, person.view.findChildren(Moment)) == (True, [])


@pytest.mark.parametrize("reduced", [False, True])
def test_an_empty_glass_that_has_cost_drops_cannot_be_missed(sit, services, reduced):
    services.preferences.update(reduced_motion=reduced)
    person = sit(position("honey hourglass, cone", "berry", hourglass_seconds=60, drops=3))
    person.session.clock.set_to(61_000)
    person.find("draw").click()
    prompt = person.view.prompt.prompt
    assert (prompt.alarming, prompt.picture) == (True, "schattenwald/pieces/hourglass")
    assert [type(moment) for moment in person.view.findChildren(Moment)] == (
        [] if reduced else [EmptyGlassMoment]
    )


def test_the_keys_of_the_winning_move_do_not_dismiss_the_win(sit, qtbot):
    person = sit(position("honey", "cone", tasks=("honey",)))
    with qtbot.assertNotEmitted(person.table.finished):
        person.press("d", *["Return"] * 5)
    assert person.find("ending").hasFocus()


def test_the_forest_darkens_as_the_sand_runs_low_and_brightens_with_a_flip(sit):
    person = sit(position(*HAUNTED, amulets=("ghost", ""), hourglass_seconds=1000, drops=3))

    def light_at(second):
        person.session.clock.set_to(second * 1000)
        person.view.page.hourglass.retranslate()
        opening = person.box.grab(person.box.opening_rect().toRect()).toImage()
        return sum(opening.pixelColor(x, x // 2).lightness() for x in range(0, opening.width(), 9))

    person.settle()
    full, half, low, empty = map(light_at, (0, 500, 850, 1000))
    assert full == half > low > empty
    person.click("hourglass")
    assert light_at(1001) == full
