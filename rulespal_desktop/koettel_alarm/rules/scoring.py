"""Tokens for a round, and who has won."""

from rulespal_desktop.koettel_alarm.pieces import Seat
from rulespal_desktop.koettel_alarm.rules.state import State

# With at most so many droppings left, so many tokens.
PAYOUT = ((0, 3), (3, 2), (6, 1))


def tokens_for(left: int) -> int:
    return next((tokens for most, tokens in PAYOUT if left <= most), 0)


def tokens(state: State, seat: Seat) -> int:
    return sum(tokens_for(left[seat]) for left in state.results)


def winners(state: State) -> tuple[Seat, ...]:
    """The seats with the most tokens. Under the house rule, the fewest left over both rounds breaks a tie."""

    def standing(seat: Seat) -> tuple[int, int]:
        left_over = sum(left[seat] for left in state.results)
        return tokens(state, seat), -left_over if state.setup.tie_break else 0

    best = max(map(standing, state.seats))
    return tuple(seat for seat in state.seats if standing(seat) == best)
