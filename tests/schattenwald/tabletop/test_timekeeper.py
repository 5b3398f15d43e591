from rulespal_desktop.schattenwald.tabletop.timekeeper import Timekeeper


def test_sand_running_out_costs_nothing_by_itself():
    empty = Timekeeper(60, 3).after(999_000)
    assert (empty.sand_left, empty.drops_left) == (0, 3)


def test_turning_costs_a_drop_and_gives_back_only_the_sand_that_has_run():
    turned = Timekeeper(60, 3).after(45_000).turned()
    assert (turned.sand_left, turned.drops_left) == (45_000, 2)


def test_without_a_drop_the_glass_cannot_be_turned():
    broke = Timekeeper(60, 0).after(45_000)
    assert broke.turned() == broke


def test_an_hourglass_card_is_free_while_the_sand_runs():
    running = Timekeeper(60, 3).after(59_999)
    assert running.card_drawn() == running


def test_a_late_card_costs_two_drops_and_restarts_the_glass_even_at_zero():
    late = Timekeeper(60, 2).after(60_000).card_drawn()
    assert (late.sand_left, late.drops_left, late.is_lost) == (60_000, 0, False)


def test_owing_more_drops_than_there_are_loses():
    assert Timekeeper(60, 1).after(60_000).card_drawn().is_lost
    assert not Timekeeper(60, 1).drop_lost().is_lost
    assert Timekeeper(60, 1).drop_lost().drop_lost().is_lost


def test_a_slip_of_the_hand_can_be_put_back():
    last = Timekeeper(60, 1).drop_lost()
    assert last.drop_lost().drop_lost().drop_returned() == last
    assert Timekeeper(60, 1).drop_returned().drops_left == 1
