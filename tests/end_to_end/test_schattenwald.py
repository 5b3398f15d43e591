"""Chapter 1 in the real process, with a real mouse."""

from support.real_table import TABLE, play_by_naming_seats, state_shown, tab, tile
from support.waiting import eventually

from rulespal_desktop.schattenwald import actions
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.schattenwald.solver.search import solve
from rulespal_desktop.schattenwald.state import Outcome
from rulespal_desktop.storage.profiles import ProfileStore


def begin_chapter_one(desktop):
    desktop.start("--lang", "en")
    desktop.click("play-schattenwald")
    desktop.click("guided")
    adventure = "sys.modules['rulespal_desktop.ui.schattenwald.models.adventure']"
    desktop.ask(f"setattr({adventure}, '_new_seed', lambda: 7)")
    desktop.click("book-main")
    desktop.locate("box-in-hand")


def look_at(desktop, seat):
    desktop.click(f"small-box-{seat + 1}")
    desktop.wait_for(f"{TABLE}.session.holder == {seat}")


def perform(desktop, action):
    before = state_shown(desktop)
    match action:
        case actions.Draw(seat=seat):
            look_at(desktop, seat)
            x, y = tab(desktop, seat)
            desktop.drag((x, y), (x, y - 45), steps=2)
        case actions.Collect(seat=seat, ingredient=ingredient):
            desktop.drag(tile(desktop, "card.tiles", ingredient), f"backpack-{seat + 1}", steps=2)
        case actions.Complete(seat=seat, task=task):
            source = tile(desktop, f"seats[{seat}].backpack", before.setup.tasks[task].ingredients[0])
            desktop.drag(source, desktop.ask(f"on_screen({TABLE}.view.page.tasks.pieces[{task}])"), steps=2)
        case actions.Swap(seat=seat, other=other):
            desktop.drag(f"small-box-{seat + 1}", f"seat-{other + 1}", steps=2)
        case actions.EndTurn() | actions.StandStill():
            # Both buttons lie on the same spot, where two quick clicks count as one.
            desktop.press("s")
    eventually(lambda: state_shown(desktop) != before or desktop.ask("bool(find('anyway'))"))
    if desktop.ask("bool(find('anyway'))"):
        desktop.click("anyway")
        eventually(lambda: state_shown(desktop) != before)


def test_chapter_one_is_won_with_mouse_drags(desktop, folders):
    begin_chapter_one(desktop)
    x, y = desktop.locate("box-in-hand")
    desktop.drag((x, y), (x + 160, y), release=False)
    desktop.wait_for("find('box-in-hand').tilt.x > 0.9")
    desktop.xdotool("mouseup", 1)

    for action in solve(state_shown(desktop)).line:
        perform(desktop, action)

    assert state_shown(desktop).outcome is Outcome.WON
    desktop.wait_for(f"not {TABLE}.guard.holding")
    desktop.click("ending")
    desktop.locate("book-main")
    assert desktop.quit() == 0
    assert ProfileStore(folders).find(None).record(Record).progress.chapters_won == 1
    assert desktop.errors() == ""


def test_four_seats_win_among_spirits_with_three_gestures_a_card_and_never_swap_or_stand_still(desktop):
    desktop.start("play", "schattenwald", "--chapter", 2, "--seats", ",".join(["human"] * 4), "--seed", 1)
    desktop.click("all-boxes")
    gestures = play_by_naming_seats(desktop)
    state = state_shown(desktop)
    assert any(state.setup.cards[card].spirit for card in state.discard)
    assert (state.outcome, len(gestures), max(gestures)) == (Outcome.WON, len(state.discard), 3)
    assert desktop.errors() == ""


def test_a_game_killed_mid_chapter_comes_back_as_it_was(desktop, folders):
    begin_chapter_one(desktop)
    perform(desktop, actions.Swap(0, 1))
    perform(desktop, actions.Draw(0))
    perform(desktop, actions.Collect(0, state_shown(desktop).seats[0].offer[0]))
    perform(desktop, actions.Draw(1))
    left = state_shown(desktop)
    eventually(lambda: ProfileStore(folders).find(None).record(Record).running.state == left)
    desktop.kill()

    desktop.start("--lang", "en")
    desktop.click("continue-schattenwald")
    desktop.locate("box-in-hand")
    assert state_shown(desktop) == left
    perform(desktop, actions.Collect(1, left.seats[1].offer[0]))
    assert state_shown(desktop).seats[1].backpack == left.seats[1].offer[:1]
    assert desktop.errors() == ""
