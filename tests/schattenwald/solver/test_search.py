from random import Random

import pytest
from msgspec.structs import replace
from support.positions import owl_call, play, position, random_action, spirits, tiles

from rulespal_desktop.schattenwald.actions import (
    Draw,
    Tick,
)
from rulespal_desktop.schattenwald.campaign.loading import bundled_pack
from rulespal_desktop.schattenwald.pieces import (
    Perk,
)
from rulespal_desktop.schattenwald.rules.apply import legal_actions
from rulespal_desktop.schattenwald.rules.deal import deal
from rulespal_desktop.schattenwald.solver.search import Verdict, solve
from rulespal_desktop.schattenwald.state import Outcome

GOALS = [
    {"tasks": ["honey berry"]},
    {"tasks": ["honey", "berry"], "backpacks": ["honey", "berry"]},
    {"tasks": ["honey cone", "berry"], "backpacks": ["", "honey"], "perks": (Perk.SNAIL_MAIL,)},
    {"tasks": [], "rules": "ingredient-path no-backpacks", "ingredient_path": tiles("honey berry cone")},
    {"tasks": ["berry"], "rules": "ingredient-path", "ingredient_path": tiles("honey cone")},
    {"tasks": [], "rules": "spirit-path no-backpacks", "spirit_path": spirits("ghost gnome")},
    {"tasks": [], "rules": "owls no-backpacks"},
    {"tasks": ["honey berry"], "rules": "speaking-forbidden"},
    {"tasks": ["honey", "cone"], "rules": "simultaneous"},
    {"tasks": ["honey berry"], "hourglass_seconds": 1},
]


def small_position(goal, chance):
    owl = "owl" * ("owls" in goal.get("rules", ""))
    cards = [
        " ".join(
            [
                *chance.sample(["honey", "berry", "cone"], chance.choice([1, 1, 2])),
                chance.choice(["", "", "ghost", "gnome", "tree-spirit"]),
                chance.choice(["", "", "hourglass"]),
                owl,
            ]
        )
        for _ in range(4)
    ]
    cut = chance.randint(1, 2)
    # Nobody has the tree spirit's amulet, and any sand has run out.
    state = position(
        ",".join(cards[:cut]),
        ",".join(cards[cut:]),
        amulets=["ghost", "gnome"],
        drops=chance.randint(0, 1),
        **goal,
    )
    return play(state, Tick(at=5000))


def can_be_won(opening):
    """Try every legal action in every position, with no knowledge of the game."""
    seen, todo = {opening}, [opening]
    while todo:
        state = todo.pop()
        if state.outcome is Outcome.WON:
            return True
        for action in legal_actions(state):
            pointing = isinstance(action, Draw) and action.owl_at
            after = play(state, owl_call(state, action.seat) if pointing else action)
            # Forget what no rule reads, or swapping to and fro would never repeat a position.
            seats = (
                replace(s, swaps=min(s.swaps, state.silent), box=replace(s.box, earlier_holders=()))
                for s in after.seats
            )
            after = replace(after, seats=tuple(seats), discard=())
            if after not in seen:
                seen.add(after)
                todo.append(after)
    return False


@pytest.mark.parametrize("number", range(len(GOALS)))
def test_the_solver_agrees_with_exhaustive_search_on_won_and_lost_positions(number):
    chance, verdicts = Random(number), set()
    for round_ in range(16):
        state = small_position(GOALS[number], chance)
        for _ in range(round_ % 3):
            state = state if state.outcome else play(state, random_action(state, chance))
        solution = solve(state)
        verdicts.add(solution.verdict)
        assert solution.verdict is (Verdict.WINNABLE if can_be_won(state) else Verdict.LOST)
        if solution.verdict is Verdict.WINNABLE:
            assert play(state, *solution.line).outcome is Outcome.WON
    assert verdicts == {Verdict.WINNABLE, Verdict.LOST}


def test_a_path_that_snatches_a_task_s_only_card_is_seen_through():
    state = position(
        "honey berry, honey", "", tasks=["berry"], rules="ingredient-path", ingredient_path=tiles("honey")
    )
    assert solve(state).verdict is Verdict.LOST


def test_a_solver_that_runs_out_of_effort_says_so():
    assert solve(deal(bundled_pack().chapter(18).setup(4), 1), effort=55).verdict is Verdict.UNKNOWN
