"""What each single-chapter rule, the hourglass and the perks change at the table."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from support.positions import owl_call, position, spirits, tiles

from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.game import Game
from rulespal_desktop.schattenwald.pieces import Perk, Player, SpecialRule
from rulespal_desktop.schattenwald.sight import GLIMPSE_TILTS, SEAT_TILTS, STRAIGHT
from rulespal_desktop.schattenwald.state import Peek
from rulespal_desktop.ui.schattenwald.forest_box.scene import Face

BOXES = ("honey, berry, cone", "crystal, clover, branch")


@pytest.fixture
def short_peeks(monkeypatch):
    monkeypatch.setattr(Peek, "seconds", 0.01)


def dealt(*rules):
    setup = bundled_pack().chapter(1).setup(2).with_rules(map(SpecialRule, rules))
    return Game.start(setup, [Player.HUMAN] * 2, seed=1)


def names(rack):
    return [piece.accessibleName() for piece in rack.pieces]


def tilt_by_dragging(person):
    person.drag(person.box, person.point(person.box) + QPoint(150, 0), release=False)
    tilt = person.box.tilt
    person.release(person.box)
    return tilt


def test_without_backpacks_a_card_offers_nothing(sit):
    person = sit(
        position(*BOXES, tasks=(), rules="no-backpacks ingredient-path", ingredient_path=tiles("cone"))
    )
    person.click("draw")
    assert person.view.card.isVisible()
    assert person.view.card.tiles.pieces == []
    assert person.state.turn == 1


def test_the_paths_next_tile_is_dragged_from_the_card_onto_its_step(sit):
    person = sit(position(*BOXES, tasks=(), rules="ingredient-path", ingredient_path=tiles("honey clover")))
    person.click("draw")
    path, tile = person.view.page.path, person.view.card.tiles.pieces[0]
    person.drag(tile, path.pieces[1])
    assert names(path) == ["Step 1: Honey, needed now", "Step 2: Pink Clover"]
    person.drag(tile, path.pieces[0])
    assert names(path) == ["Step 1: Honey, found", "Step 2: Pink Clover, needed now"]
    assert person.session.holder == 1


def test_on_a_path_other_tiles_do_not_look_like_the_way_to_win(sit):
    person = sit(position(*BOXES, tasks=(), rules="ingredient-path", ingredient_path=tiles("clover honey")))
    person.click("draw")
    assert "bonus" in person.prompt
    assert (person.find("end-turn").row.primary, person.view.seats[0].row.invites_a_tile) == (True, False)
    person.drag(person.offered("honey"), "backpack-1")
    assert (person.packed(0, "honey").row.faint, person.packed(0, "honey").row.for_the_bonus) == (True, True)


def test_a_game_that_earns_no_marks_promises_no_bonus(sit):
    person = sit(position(*BOXES, tasks=(), rules="ingredient-path", ingredient_path=tiles("clover honey")))
    person.session.earns_marks = False
    person.click("draw")
    assert person.prompt == "Ada, no tile from here helps you win."
    assert not person.offered("honey").row.for_the_bonus


def test_the_spirit_path_begins_at_either_end(sit):
    path = spirits("eichelschling ghost flower-spirit")
    boxes = ("honey flower-spirit, berry", "cone ghost, cone eichelschling")
    person = sit(position(*boxes, tasks=(), rules="spirit-path", spirit_path=path, drops=3))
    assert [step.row.next for step in person.view.page.path.pieces] == [True, False, True]
    person.click("draw")
    person.click(person.view.page.path.pieces[2])
    steps = [(step.row.found, step.row.next) for step in person.view.page.path.pieces]
    assert steps == [(False, False), (False, True), (True, False)]


def test_silence_covers_the_other_seats_until_a_whisper_is_paid_for(sit, short_peeks):
    person = sit(position(*BOXES, rules="speaking-forbidden", drops=3))
    person.click("draw")
    person.drag(person.offered("honey"), "backpack-1")
    person.click(person.portrait(0))
    assert (person.box.scene.face, names(person.view.seats[0].backpack)) == (Face.CLOSED, [])
    assert not person.find("note").isEnabled()
    assert not person.find("draw").isEnabled()
    person.session.moved.connect(lambda: seen.append(names(person.view.seats[0].backpack)))
    seen = []
    person.click("whisper")
    person.wait_until(lambda: person.state.peek is None)
    assert (seen[0], seen[-1], person.state.drops) == (["Honey"], [], 2)


def test_in_silence_a_second_swap_warns_of_its_price(sit):
    person = sit(position(*BOXES, rules="speaking-forbidden", drops=3))
    for button in ("draw", "end-turn", "swap", "seat-1", "swap", "seat-1"):
        person.click(button)
    assert person.state.drops == 3
    person.click("anyway")
    assert person.view.page.drops.caption == "2 drops"


@pytest.mark.parametrize(("rule", "compartment"), [("fog", 1), ("dense-forest", 2)])
def test_fog_and_dense_forest_put_the_card_deeper_and_dull_the_picture(sit, rule, compartment):
    person = sit(dealt(rule))
    box = person.box
    assert box.scene.compartment == compartment
    dulled = box.grab().toImage()
    box.scene = replace(box.scene, fog=False, dense=False)
    person.settle()
    assert box.grab().toImage() != dulled


@pytest.mark.parametrize(
    ("miss", "owls"), [(0, ["Owl found", "Owl still to find"]), (40, ["Owl still to find"] * 2)]
)
def test_an_owl_is_kept_only_by_clicking_right_on_it(sit, miss, owls):
    person = sit(position("honey owl, berry", "cone", rules="owls"))
    x, y = owl_call(person.state, 0).owl_at
    person.click("owl")
    person.click(person.on_the_card(x + (miss if x < 80 else -miss), y))
    assert person.state.cards_left == 2
    assert names(person.view.seats[0].owls) == owls


def test_with_closed_eyes_a_box_shows_its_rear_but_for_three_glimpses(sit, short_peeks):
    person = sit(position(*BOXES, rules="eyes-closed"))
    seen = []
    person.session.moved.connect(lambda: person.box.scene.spots and seen.append(person.box.tilt))
    for _ in GLIMPSE_TILTS:
        assert (person.box.scene.face, person.box.scene.spots) == (Face.REAR, ())
        person.click("glimpse")
        person.wait_until(lambda: person.state.peek is None)
    assert tuple(seen) == GLIMPSE_TILTS
    assert person.find("glimpse") is None


def test_a_stiff_neck_cannot_tilt_but_a_swap_buys_another_angle(sit):
    person = sit(position(*BOXES))
    assert tilt_by_dragging(person) != STRAIGHT
    person.table.hide()
    person = sit(position(*BOXES, rules="neck-stiffening"))
    assert tilt_by_dragging(person) == SEAT_TILTS[0]
    spots = person.box.scene.spots
    person.swap(0, 1)
    person.click(person.portrait(1))
    assert (person.box.scene.spots, person.box.tilt) == (spots, SEAT_TILTS[1])


def test_swapped_amulets_show_once_and_then_lie_face_down_until_they_ward(sit):
    person = sit(
        position("honey gnome, berry", "cone", rules="amulet-swap", amulets=("ghost", "gnome"), drops=2)
    )
    amulets = person.view.seats[0].amulets
    assert names(amulets) == ["Gnome amulet"]
    person.click("remembered")
    assert names(amulets) == ["An amulet, face down"]
    person.click("draw")
    assert names(amulets) == ["Gnome amulet"]


def test_when_all_play_at_once_every_box_shows_and_its_own_seat_draws(sit):
    person = sit(position(*BOXES, "feather", rules="simultaneous"))
    boxes = person.view.box_area.boxes
    assert [box.scene.face for box in boxes] == [Face.OPEN] * 3
    person.drag(boxes[2], person.point(boxes[2]) + QPoint(60, 0))
    assert [box.tilt != STRAIGHT for box in boxes] == [False, False, True]
    person.drag(person.tab, person.tab - QPoint(0, 50))
    assert person.offered("feather").load.seat == 2


def test_an_early_flip_gives_back_only_the_sand_that_has_run(sit):
    person = sit(position(*BOXES, hourglass_seconds=1000, drops=2))
    person.session.clock.set_to(200_000)
    person.view.page.hourglass.retranslate()
    assert "80% full" in person.find("hourglass").accessibleName()
    assert "leaves it 20% full" in person.find("hourglass").accessibleName()
    person.click("hourglass")
    person.click("anyway")
    assert person.find("hourglass").accessibleName().startswith("Hourglass, 20% full")
    assert person.view.page.drops.caption == "1 drop"


def test_an_hourglass_card_on_spent_sand_costs_two_drops(sit):
    person = sit(position("honey hourglass, cone", "berry", hourglass_seconds=60, drops=3))
    person.session.clock.set_to(61_000)
    person.click("draw")
    assert "2 magic drops go to the X field" in person.prompt


@pytest.mark.parametrize("stop", [lambda p: p.click("pause"), lambda p: p.table.set_interrupted(True)])
def test_a_pause_stops_the_sand_and_covers_the_boxes(sit, stop):
    person = sit(position(*BOXES, hourglass_seconds=60, drops=3))
    assert person.session.clock.running
    person.session.clock.set_to(10_000)
    stop(person)
    assert (person.session.clock.running, person.box.scene.spots) == (False, ())
    assert person.state.clock >= 10_000
    person.table.set_interrupted(False)
    if person.find("go-on"):
        person.click("go-on")
    assert (person.session.clock.running, person.box.scene.face) == (True, Face.OPEN)


def test_the_lantern_lifts_the_frames_once(sit):
    person = sit(position(*BOXES, perks=(Perk.LANTERN,)))
    person.click(person.view.page.symbols.pieces[0])
    person.click("follow-hint")
    person.click("pause")
    person.click(person.portrait(1))
    assert person.box.scene.spots == ()
    person.click("go-on")
    assert person.box.scene.lantern
    assert names(person.view.page.symbols) == []


@pytest.mark.parametrize(("perks", "arrives"), [((), []), ((Perk.SNAIL_MAIL,), ["Honey"])])
def test_only_the_snail_carries_a_tile_to_another_backpack(sit, perks, arrives):
    person = sit(position(*BOXES, backpacks=("honey", ""), perks=perks))
    person.drag(person.packed(0, "honey"), "backpack-2")
    assert names(person.view.seats[1].backpack) == arrives


def test_a_double_click_never_spends_the_snail(sit):
    person = sit(position(*BOXES, backpacks=("honey", ""), perks=(Perk.SNAIL_MAIL,)))
    person.double_click(person.packed(0, "honey"))
    assert not person.session.game.actions
    person.click(person.packed(0, "honey"))
    assert "snail" in person.prompt


def test_the_boxes_stay_closed_while_the_sand_waits_for_the_amulets_to_be_learnt(sit):
    person = sit(
        position(*BOXES, rules="amulet-swap", amulets=("ghost", "gnome"), hourglass_seconds=60, drops=2)
    )
    assert (person.session.clock.running, person.box.scene.spots) == (False, ())
    assert person.view.amulet_panel.accessibleName() == "Ada: Gnome. Ben: Ghost"
    assert not person.find("hint").isEnabled()
    person.press("Return")
    assert (person.session.clock.running, person.box.scene.face) == (True, Face.OPEN)
    assert (person.view.amulet_panel.isVisible(), person.view.amulet_panel.accessibleName()) == (False, "")


def test_a_pause_hides_what_a_whisper_shows_and_keeps_its_time(sit, short_peeks, qtbot):
    person = sit(position(*BOXES, rules="speaking-forbidden", drops=3))
    person.click("draw")
    person.drag(person.offered("honey"), "backpack-1")
    person.find("whisper").click()
    person.find("pause").click()
    qtbot.wait(50)
    assert (bool(person.state.peek), names(person.view.seats[0].backpack)) == (True, [])
    person.find("go-on").click()
    assert names(person.view.seats[0].backpack) == ["Honey"]
    person.wait_until(lambda: person.state.peek is None)


def test_a_rules_symbol_explains_the_rule(sit):
    symbol = sit(position(*BOXES, rules="simultaneous")).view.page.symbols.pieces[0]
    assert "There are no turns" in symbol.toolTip()
