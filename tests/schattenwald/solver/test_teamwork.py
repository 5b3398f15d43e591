from support.positions import position

from rulespal_desktop.schattenwald.solver.teamwork import single_seat

AMULETS = ("ghost", "gnome")


def figure(*boxes, tasks, amulets=AMULETS):
    return single_seat(position(*boxes, tasks=tasks, drops=1, amulets=amulets).setup)


def test_tiles_of_two_spirits_take_two_seats():
    assert figure("crystal ghost, honey", "cone gnome", tasks=["crystal honey", "cone"]) == (2, 3)


def test_a_tile_that_also_lies_in_the_open_lets_one_seat_do_it_all():
    assert figure("crystal ghost, cone", "cone gnome", tasks=["crystal", "cone"]).suffices


def test_a_card_gives_only_one_tile():
    assert figure("crystal ghost, cone honey", "cone gnome", tasks=["crystal honey", "cone"]) == (2, 3)


def test_the_team_may_share_the_amulets_otherwise():
    amulets = ("ghost moss-monster", "gnome")
    assert figure("crystal ghost", "cone gnome", tasks=["crystal", "cone"], amulets=amulets).suffices
