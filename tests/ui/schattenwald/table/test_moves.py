"""Drawing, collecting, completing and swapping, in each way that the table offers."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QLabel
from support.positions import game_of, position, tiles

from rulespal_desktop.schattenwald.actions import Collect, Draw, EndTurn, Pin
from rulespal_desktop.schattenwald.pieces import Ingredient
from rulespal_desktop.schattenwald.state import Note, Outcome
from rulespal_desktop.ui.schattenwald.table.animation.flights import Airborne


def one_clover_short(**more):
    boxes = ("clover honey, berry", "crystal, cone", "feather, branch")
    return position(*boxes, tasks=("clover clover", "crystal"), backpacks=("clover", "", ""), **more)


def test_a_card_goes_to_the_seat_whose_portrait_is_pressed_in_one_step(sit, qtbot):
    person = sit(one_clover_short())
    person.click(person.portrait(1))
    assert person.find("taker-3").accessibleName() == "Cleo draws this card. Standing still for it: Ada, Ben."
    steps = []
    person.session.moved.connect(steps.append)
    person.click("taker-3")
    assert (len(steps), person.state.seats[2].offer) == (1, tiles("crystal"))
    person.drag(person.offered("crystal"), person.task(1))
    assert (person.state.done_by, person.state.turn) == ((None, 2), 0)


@pytest.mark.parametrize("target", ["taker-3", "seat-3"])
def test_a_card_is_pulled_out_of_its_box_to_a_seat(sit, target):
    person = sit(one_clover_short())
    person.drag(person.tab, target)
    assert person.state.seats[2].offer == tiles("clover honey")


@pytest.mark.parametrize("draw", [lambda p: p.click("draw"), lambda p: p.drag(p.tab, p.tab - QPoint(0, 45))])
def test_a_plain_draw_is_for_the_seat_on_turn_whichever_box_shows(sit, draw):
    person = sit(position("honey ghost, cone", "berry", amulets=("gnome", "ghost"), drops=2))
    person.click("stand-still")
    person.click(person.portrait(0))
    assert person.prompt.startswith("Ben, ")
    draw(person)
    assert (person.state.seats[1].offer, person.state.drops) == (tiles("honey"), 2)


def test_a_pinned_spirit_shows_its_price_at_each_portrait_and_asks_first(sit):
    state = position("honey ghost, cone", "berry", amulets=("gnome", "ghost"), drops=2)
    person = sit(game_of(state, Pin(0, 0, (Note("ghost"),))))
    prices = [(row.price.drops, row.price.warded) for row in person.models.takers.rows]
    assert prices == [(1, False), (0, True)]
    person.click("taker-1")
    assert (person.state.cards_left, person.view.prompt.prompt.picture) == (3, "schattenwald/spirits/ghost")
    person.click("back")
    person.click("taker-2")
    assert (person.state.cards_left, person.state.drops) == (2, 2)


def test_under_strict_turns_a_portrait_only_passes_the_box(sit):
    person = sit(one_clover_short(strict_turns=True))
    first, second, third = (seat.box.number for seat in person.state.seats)
    person.click(person.portrait(1))
    person.click("taker-3")
    assert [seat.box.number for seat in person.state.seats] == [first, third, second]
    assert (person.state.turn, person.state.cards_left) == (0, 6)


def test_two_clicks_do_what_a_drag_does(sit):
    person = sit(one_clover_short())
    for target in (
        "draw",
        lambda: person.offered("clover"),
        "backpack-1",
        lambda: person.packed(0, "clover"),
    ):
        person.click(target() if callable(target) else target)
    assert [task.lit for task in person.view.page.tasks.pieces] == [True, False]
    person.click(person.task(0))
    assert person.state.done_by == (0, None)


def test_a_double_click_packs_a_tile_but_draws_only_one_card(sit):
    person = sit(
        position(
            "honey, honey",
            "honey, honey",
            rules="no-backpacks ingredient-path",
            tasks=(),
            ingredient_path=tiles("honey cone"),
        )
    )
    person.double_click("draw")
    assert (person.state.cards_left, bool(person.session.unlaid)) == (3, True)
    person.table.hide()
    person = sit(game_of(one_clover_short(), Draw(0)))
    person.double_click(person.offered("honey"))
    assert person.state.seats[0].backpack == tiles("clover honey")


def test_a_tile_dragged_from_the_card_to_its_task_is_collected_on_the_way(sit):
    person = sit(game_of(one_clover_short(), Draw(0)))
    person.drag(person.offered("clover"), person.task(0))
    assert person.state.done_by == (0, None)


def test_a_refused_move_changes_nothing_says_why_and_links_the_rule(sit):
    person = sit(one_clover_short())
    person.drag(person.packed(0, "clover"), person.task(0))
    assert not person.session.game.actions
    assert "must be in your own backpack" in person.prompt
    assert person.table.help_link().section == "completing-a-task"
    assert person.find("rule")


@pytest.mark.parametrize("cancel", [lambda p: p.press("Escape"), lambda p: p.table.set_interrupted(True)])
def test_escape_or_lost_focus_cancels_a_drag(sit, cancel):
    person = sit(game_of(one_clover_short(), Draw(0)))
    person.drag(person.offered("honey"), "backpack-1", release=False)
    cancel(person)
    person.release("backpack-1")
    assert person.state.seats[0].backpack == tiles("clover")
    assert person.models.interaction.held is None
    assert not person.view.findChildren(Airborne)


@pytest.mark.parametrize(("source", "target"), [(1, 3), (3, 1), (2, 3)])
def test_dragging_a_box_either_way_swaps_without_costing_the_turn(sit, source, target):
    person = sit(one_clover_short())
    boxes = [seat.box.number for seat in person.state.seats]
    person.drag(f"small-box-{source}", f"seat-{target}")
    boxes[source - 1], boxes[target - 1] = boxes[target - 1], boxes[source - 1]
    assert [seat.box.number for seat in person.state.seats] == boxes
    assert person.state.turn == 0


def test_skipping_a_task_that_could_be_completed_takes_a_second_word(sit):
    person = sit(game_of(one_clover_short(rules="simultaneous"), Draw(0)))
    person.click(person.portrait(1))
    person.click("draw")
    assert person.state.cards_left == 5
    person.click("anyway")
    assert person.state.cards_left == 4


def test_undo_names_its_step_and_stops_at_the_draw(sit):
    person = sit(game_of(one_clover_short(), Draw(0)))
    before = person.state
    person.drag(person.offered("honey"), "backpack-1")
    assert person.table.undo_text() == "collecting honey"
    person.click("undo")
    assert person.state.seats == before.seats
    assert person.offered("clover").isVisible()
    assert person.table.undo_text() is None
    person.session.redo()
    assert person.state.seats[0].backpack == tiles("clover honey")


def test_after_a_practice_undo_nothing_names_the_card_that_went_back(sit):
    person = sit(game_of(position("snail-shell, honey", "cone"), Draw(0), practice=True))
    assert "snail" in person.models.log.rows[0].name.lower()
    person.session.undo()
    person.settle()
    shown = [widget for widget in QApplication.allWidgets() if widget.isVisible()]
    said = [widget.toolTip() + widget.accessibleName() + widget.accessibleDescription() for widget in shown]
    assert (
        "snail" not in " ".join([*said, person.prompt, *(row.name for row in person.models.log.rows)]).lower()
    )
    assert person.session.game.assisted


def test_pins_go_from_sure_to_unsure_and_follow_their_box(sit):
    person = sit(one_clover_short())
    person.click("note")
    berry = next(piece for piece in person.view.tray.choices.pieces if piece.row.key == "berry")
    person.click(berry)
    person.click(berry)
    assert person.session.view.pins(0) == (Note("berry", sure=False),)
    person.click("close-notes")
    person.swap(0, 1)
    assert [len(seat.notes.pieces) for seat in person.view.seats] == [0, 1, 0]
    assert person.view.seats[1].notes.pieces[0].accessibleName() == "Magic Berry, perhaps seen by Ada"


def test_a_missed_spirit_is_shown_where_it_hid_and_again_after_the_loss(sit):
    person = sit(position("honey ghost, honey", "feather, feather", drops=0, amulets=("", "ghost")))
    person.click("draw")
    assert person.view.card.turned.overlooked == "ghost"
    assert person.state.outcome is Outcome.OUT_OF_DROPS
    person.click("review")
    review = QApplication.activeModalWidget()
    person.wait_until(lambda: "until this move" in review.verdict.text())
    assert [missed.spirit for missed in review.missed] == ["ghost"]
    review.close()


def test_input_does_not_wait_for_animations_and_they_all_end(sit, services, qtbot):
    services.preferences.update(reduced_motion=False)
    person = sit(one_clover_short())
    person.click("draw")
    assert person.view.card.veiled
    person.drag(person.offered("clover"), "backpack-1")
    person.drag(person.packed(0, "clover"), person.task(0))
    person.swap(1, 2)
    assert person.state.done_by == (0, None)
    qtbot.waitUntil(lambda: not person.view.findChildren(Airborne), timeout=30_000)
    assert not any(seat.box.veiled for seat in person.view.seats)


def test_a_language_switch_changes_prompt_pieces_and_log(sit, translators):
    person = sit(game_of(one_clover_short(), Draw(0)))
    translators.switch_to("de")
    person.settle()
    assert "Rucksack" in person.prompt
    assert person.offered("honey").accessibleName() == "Honig"
    assert "zieht" in person.models.log.rows[0].name


def test_a_name_stays_text(sit):
    person = sit(one_clover_short(), names=("{name} %n", "<b>Zoë</b>", "🦉" * 200))
    assert person.prompt.startswith("{name} %n, tilt")
    assert "<\u2060b>Zoë" in person.find("taker-2").toolTip()
    assert not person.table.grab().isNull()


def test_leaving_a_needed_tile_on_the_card_takes_a_second_word(sit):
    person = sit(
        game_of(
            position("clover, cone", "honey, berry", tasks=("clover clover",), rules="simultaneous"), Draw(0)
        )
    )
    person.click(person.portrait(1))
    person.click("draw")
    assert (person.state.cards_left, "an animal needs" in person.prompt) == (3, True)
    person.click("anyway")
    assert person.state.cards_left == 2


def test_a_double_click_on_a_task_completes_it_without_a_refusal(sit):
    person = sit(game_of(one_clover_short(), Draw(0), Collect(0, Ingredient.CLOVER)))
    person.double_click(person.task(0))
    assert (person.state.done_by, person.find("rule")) == ((0, None), None)


def test_a_tile_that_fits_nowhere_says_so(sit):
    person = sit(one_clover_short())
    person.click(person.packed(0, "clover"))
    assert "No task can take this" in person.prompt


def test_the_notes_have_a_button_to_close_them_and_make_way_for_a_drawn_card(sit):
    person = sit(one_clover_short())
    person.click("note")
    assert "what you saw" in person.prompt
    person.click("close-notes")
    assert not person.view.tray.isVisible()
    person.click("note")
    person.click("draw")
    assert not person.view.tray.isVisible()
    assert person.offered("clover").hasFocus()


def test_the_review_names_the_tile_that_would_have_helped(sit):
    state = position("clover honey", "cone", tasks=("clover",))
    person = sit(game_of(state, Draw(0), Collect(0, Ingredient.HONEY), Draw(1), EndTurn(1)))
    person.click("review")
    review = QApplication.activeModalWidget()
    person.wait_until(lambda: "This would have helped: Pink Clover" in review.verdict.text())
    assert not any("spirit" in label.text() for label in review.findChildren(QLabel))
    review.close()


def test_a_move_refreshes_the_prompt_once(sit):
    person, prompts = sit(position("honey", "cone", tasks=["honey cone"])), []
    person.click("draw")
    person.drag(person.offered("honey"), person.view.seats[0].backpack, release=False)
    person.models.prompt.value_changed.connect(lambda: prompts.append(person.prompt))
    person.release(person.view.seats[0].backpack)
    assert (person.state.seats[0].backpack, prompts) == (("honey",), [person.prompt])
