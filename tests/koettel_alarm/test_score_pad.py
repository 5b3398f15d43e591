from rulespal_desktop.koettel_alarm.pieces import COLOURS, Colour
from rulespal_desktop.koettel_alarm.score_pad import Row, ScorePad, payout_table


def pad(*counts):
    return ScorePad(tuple(Row("", colour, left) for colour, left in zip(COLOURS, counts, strict=False)))


def test_the_fewer_droppings_are_left_the_more_tokens():
    assert [row.tokens for row in pad((0, 1), (3, 6), (4, 12), (7, None)).rows] == [
        (3, 2),
        (2, 1),
        (1, 0),
        (0, None),
    ]
    assert payout_table() == [("0", 3), ("1–3", 2), ("4–6", 1), ("7–12", 0)]


def test_nobody_has_won_until_both_rounds_are_counted():
    unfinished = pad((0, 0), (5, None))
    assert unfinished.winners == ()
    assert unfinished.with_left(1, 1, 2).winners == (0,)


def test_equal_tokens_share_the_win():
    assert pad((0, 3), (1, 0), (9, 9)).winners == (0, 1)


def test_a_round_in_which_nobody_finished_is_doubted():
    assert pad((0, 2), (4, 1)).doubtful_rounds == (1,)
    assert pad((0, 2), (4, None)).doubtful_rounds == ()


def test_no_two_players_have_the_same_colour():
    swapped = ScorePad().with_colour(0, Colour.BLUE).with_colour(1, Colour.PURPLE).with_seats(4)
    assert [row.colour for row in swapped.rows] == [Colour.BLUE, Colour.PURPLE, Colour.RED, Colour.YELLOW]


def test_a_new_game_keeps_the_players():
    cleared = pad((0, 2), (4, 0)).with_name(1, "Zoë").cleared()
    assert cleared.is_blank
    assert cleared.rows[1].name == "Zoë"


def test_nobody_wins_while_a_round_is_in_doubt():
    pad = ScorePad().with_left(0, 0, 0).with_left(1, 0, 5).with_left(0, 1, 2).with_left(1, 1, 5)
    assert (pad.doubtful_rounds, pad.winners) == ((1,), ())
