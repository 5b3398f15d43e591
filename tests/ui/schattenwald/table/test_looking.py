"""Looking and finding: neither changes who acts, and neither gives a hidden thing away."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from support.positions import game_of, owl_call, position

from rulespal_desktop.schattenwald import events
from rulespal_desktop.schattenwald.actions import Draw
from rulespal_desktop.schattenwald.looking import look
from rulespal_desktop.schattenwald.sight import FINDABLE, OWL, SEARCH_TILTS, STRAIGHT, Decoy
from rulespal_desktop.schattenwald.state import Note
from rulespal_desktop.ui.schattenwald.forest_box.scene import Face

BOXES = (
    "honey berry ghost, cone, clover, honey, berry",
    "crystal clover, branch gnome, berry, cone, honey",
    "feather cone, honey, mushroom, clover, berry",
    "mushroom branch, berry ghost, cone, honey, clover",
)
AMULETS = ("ghost", "gnome", "", "")


def plain(person, tilt, holder=0):
    return [spot for spot, share in look(person.state, 0, tilt, holder) if share >= FINDABLE]


def tilt_until_it_shows(person, thing):
    tilt = next(tilt for tilt in SEARCH_TILTS if any(spot.what == thing for spot in plain(person, tilt)))
    person.box.turn_to(tilt)
    return next(spot for spot in plain(person, tilt) if spot.what == thing)


def only_look(person, chance):
    seat = chance.randrange(4)
    match chance.choice(["seat", "small box", "number", "tap", "tilt", "enter", "hint", "all"]):
        case "seat":
            person.click(person.portrait(seat))
        case "small box":
            person.click(f"small-box-{seat + 1}")
        case "number":
            person.press(str(seat + 1))
        case "tap":
            person.click(person.on_the_card(chance.uniform(30, 130), chance.uniform(30, 90)))
        case "tilt":
            box = chance.choice(person.view.box_area.boxes)
            person.drag(box, person.point(box) + QPoint(chance.randint(-90, 90), 20))
        case "enter":
            person.box.setFocus()
            person.press("Return")
        case "hint":
            for _ in range(chance.randint(1, 3)):
                person.find("hint").click()
            person.press("Escape")
        case "all":
            person.press("v")


@pytest.mark.parametrize(("seed", "strict"), [(1, False), (2, False), (3, True)])
def test_looks_taps_and_hints_never_change_who_acts(sit, seed, strict):
    person = sit(position(*BOXES, amulets=AMULETS, drops=8, strict_turns=strict, seed=seed))
    person.window.setUpdatesEnabled(False)
    chance, session, drawers = Random(seed), person.session, set()
    for _ in range(8):
        turn, cards, done = person.state.turn, person.state.cards_left, len(session.history.events)
        for _ in range(5):
            only_look(person, chance)
            assert (person.state.turn, session.seat, person.state.cards_left) == (turn, turn, cards)
        named = chance.choice([None, *range(4)])
        person.find("draw" if named is None else f"taker-{named + 1}").click()
        for answer in ("anyway", "end-turn"):
            if button := person.find(answer):
                button.click()
        happened = session.history.events[done:]
        drew = {event.seat for event in happened if isinstance(event, events.CardDrawn)}
        assert drew <= {turn if named is None or strict else named}
        if strict or named is None:
            assert not any(isinstance(event, events.StoodStill) for event in happened)
        drawers |= drew
    assert len(drawers) > 1


@pytest.mark.parametrize("seed", range(2))
def test_tapping_every_point_of_a_box_at_rest_names_only_what_plainly_shows(sit, seed):
    person = sit(game_of(position(*BOXES, amulets=AMULETS, drops=3, seed=seed)))
    person.window.setUpdatesEnabled(False)
    hidden = 0
    for holder in range(4):
        person.click(person.portrait(holder))
        box, named = person.box, set()
        person.models.boxes.found.connect(lambda _, spot, named=named: named.add(spot))
        opening = box.opening_rect().toRect()
        person.settle()
        # A thing is about 75 pixels wide here.
        for x in range(opening.left() + 2, opening.right(), 16):
            for y in range(opening.top() + 2, opening.bottom(), 16):
                QTest.mouseClick(box, Qt.MouseButton.LeftButton, pos=QPoint(x, y), delay=0)
        showing = set(plain(person, STRAIGHT, holder))
        assert named == showing
        pinned = {note.what for note in person.session.view.pins(holder)}
        assert pinned == {spot.what for spot in showing if not isinstance(spot.what, Decoy)}
        hidden += len(box.scene.spots) - len(showing)
    assert hidden


def test_a_thing_brought_into_view_answers_a_tap_and_stays_pinned(sit):
    person = sit(position(*BOXES, amulets=AMULETS, drops=3))
    spot = tilt_until_it_shows(person, "ghost")
    for _ in range(2):
        person.click(person.on_the_card(spot.x, spot.y))
        assert person.session.view.pins(0) == (Note("ghost"),)
    assert person.prompt.startswith("Found: Ghost")
    assert [pin.row.art for pin in person.view.seats[0].notes.pieces] == ["schattenwald/spirits/ghost"]


def test_enter_names_and_pins_one_plain_thing_after_another(sit):
    person = sit(position(*BOXES, amulets=AMULETS, drops=3))
    tilt_until_it_shows(person, "honey")
    showing = {spot.what for spot in plain(person, person.box.tilt)}
    person.press(*["Return"] * len(showing))
    pinned = {note.what for note in person.session.view.pins(0)}
    assert pinned == {thing for thing in showing if not isinstance(thing, Decoy)}
    assert person.box.hasFocus()


def test_a_tapped_owl_is_called_by_whoever_is_given_its_card(sit):
    person = sit(position("honey owl, berry", "cone", rules="owls"))
    tilt_until_it_shows(person, OWL)
    person.click(person.on_the_card(*owl_call(person.state, 0).owl_at))
    person.click("taker-2")
    assert [len(seat.owls) for seat in person.state.seats] == [0, 1]


def test_after_a_missed_owl_call_the_ring_marks_the_spirit_that_cost_the_drop(sit):
    state = position("honey owl ghost, berry", "cone", rules="owls", amulets=("", "ghost"), drops=2)
    x, y = owl_call(state, 0).owl_at
    person = sit(game_of(state, Draw(0, (x + (40 if x < 80 else -40), y))))
    assert person.view.card.turned.overlooked == "ghost"


def test_all_own_boxes_are_open_and_tilt_under_the_pointer_but_a_companions_is_shut(sit):
    person = sit(position(*BOXES, players="human human careful human"))
    small = [seat.box for seat in person.view.seats]
    assert [box.view.scene.face is Face.OPEN for box in small] == [True, True, False, True]
    person.hover(person.point(small[1]) + QPoint(25, 0))
    assert [box.view.tilt != STRAIGHT for box in small] == [False, True, False, False]
    person.click("all-boxes")
    assert [box.scene for box in person.view.box_area.boxes] == [small[n].view.scene for n in (0, 1, 3)]


def test_a_box_can_be_put_away_while_it_is_held_and_still_swings(sit, services):
    services.preferences.update(sight_assist=True, reduced_motion=False)
    person = sit(position(*BOXES[:2]))
    person.click("all-boxes")
    second = person.view.box_area.boxes[1]
    QTest.mousePress(second, Qt.MouseButton.LeftButton)
    second.turn_to(SEARCH_TILTS[1])
    person.click("all-boxes")
    assert (len(person.view.box_area.boxes), second.isVisible()) == (1, False)


def test_taking_up_the_last_own_box_puts_a_companions_away(sit):
    person = sit(position(*BOXES[:3], players="human careful human"))
    person.click("all-boxes")
    person.click(person.portrait(1))
    QTest.mouseClick(person.view.box_area.boxes[2], Qt.MouseButton.LeftButton)
    area = person.view.box_area
    assert (len(area.boxes), area.in_hand) == (2, area.box_of(2))
