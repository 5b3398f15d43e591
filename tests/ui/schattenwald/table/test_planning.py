"""Who has how much of a task, who has claimed it, and what the companions say."""

from support.positions import position

from rulespal_desktop.schattenwald.bots.talk import Gist
from rulespal_desktop.ui.schattenwald.models.items import bubbles


def three_seats(**more):
    tasks, backpacks = ("clover clover honey", "cone"), ("honey berry", "clover clover clover", "")
    return position("honey", "cone", "berry", tasks=tasks, backpacks=backpacks, **more)


def test_a_task_says_who_has_how_much_of_it(sit):
    task = sit(three_seats()).task(0)
    assert [(share.seat, share.have) for share in task.row.shares] == [(1, 2), (0, 1)]
    assert task.accessibleName().endswith("Ben has 2 of 3. Ada has 1 of 3")


def test_a_portrait_dragged_onto_a_task_claims_it_and_costs_no_turn(sit):
    person = sit(three_seats())
    person.drag(person.portrait(2), person.task(0))
    assert (person.session.view.claims, person.state.turn) == ((2, None), 0)
    assert (person.task(0).row.shares[0].seat, person.task(0).row.shares[0].claimed) == (2, True)
    assert "Cleo is gathering this" in person.task(0).accessibleName()


def test_choosing_a_task_passes_its_claim_round_the_table_and_then_frees_it(sit):
    person, owners = sit(three_seats()), []
    for _ in range(4):
        person.task(1).click()
        owners.append(person.session.view.claims[1])
    assert owners == [0, 1, 2, None]


def test_a_companion_answers_in_pictures_at_its_seat(sit):
    person = sit(three_seats(players="human careful human"))
    person.wait_until(lambda: person.view.seats[1].notes.pieces)
    person.click(person.portrait(1))
    person.find("ask").click()
    shown = [seat.bubble.bubble for seat in person.view.seats]
    assert (shown[0], shown[2]) == (None, None)
    assert "schattenwald/ingredients/cone" in (*shown[1].sure, *shown[1].unsure)
    assert set(bubbles._SIGNS) == set(Gist)


def test_a_task_says_which_spirit_guards_its_rare_tile(sit):
    person = sit(position("crystal ghost", "honey", tasks=["crystal honey", "honey"], amulets=["ghost", ""]))
    assert person.task(0).row.guardians == ("ghost", None)
    assert "only on cards that hide a ghost" in person.task(0).accessibleName()
    assert "only on" not in person.task(1).accessibleName()
