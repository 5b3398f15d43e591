"""Keeping score for a game played on a real table."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from rulespal_desktop.koettel_alarm.pieces import COLOURS, MAX_SEATS, MIN_SEATS, PER_COLOUR, ROUNDS, Colour
from rulespal_desktop.koettel_alarm.rules.scoring import PAYOUT, tokens_for

Left = Annotated[int, Meta(ge=0, le=PER_COLOUR)]


class Row(Struct, frozen=True):
    name: str
    colour: Colour
    left: Annotated[tuple[Left | None, ...], Meta(min_length=ROUNDS, max_length=ROUNDS)] = (None,) * ROUNDS
    """The droppings left after each round, or None until they are counted."""

    @property
    def tokens(self) -> tuple[int | None, ...]:
        return tuple(None if left is None else tokens_for(left) for left in self.left)

    @property
    def total(self) -> int:
        return sum(filter(None, self.tokens))


class ScorePad(Struct, frozen=True):
    rows: Annotated[tuple[Row, ...], Meta(min_length=MIN_SEATS, max_length=MAX_SEATS)] = tuple(
        Row("", colour) for colour in COLOURS[:MIN_SEATS]
    )

    def is_counted(self, round_index: int) -> bool:
        return all(row.left[round_index] is not None for row in self.rows)

    @property
    def is_blank(self) -> bool:
        return all(left is None for row in self.rows for left in row.left)

    @property
    def doubtful_rounds(self) -> tuple[int, ...]:
        """A round ends only when somebody has no dropping left, so these were probably miscounted."""
        return tuple(i for i in range(ROUNDS) if self.is_counted(i) and all(row.left[i] for row in self.rows))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the most tokens, once every round is counted and none is in doubt."""
        if self.doubtful_rounds or not all(map(self.is_counted, range(ROUNDS))):
            return ()
        best = max(row.total for row in self.rows)
        return tuple(seat for seat, row in enumerate(self.rows) if row.total == best)

    def with_seats(self, seats: int) -> "ScorePad":
        free = (Row("", colour) for colour in COLOURS if all(row.colour is not colour for row in self.rows))
        return ScorePad((*self.rows, *free)[:seats])

    def with_left(self, seat: int, round_index: int, left: int | None) -> "ScorePad":
        counts = tuple(left if i == round_index else old for i, old in enumerate(self.rows[seat].left))
        return self._with_row(seat, replace(self.rows[seat], left=counts))

    def with_name(self, seat: int, name: str) -> "ScorePad":
        return self._with_row(seat, replace(self.rows[seat], name=name))

    def with_colour(self, seat: int, colour: Colour) -> "ScorePad":
        """Whoever had that colour gets this seat's in exchange."""
        own = self.rows[seat].colour
        exchange = {own: colour, colour: own}
        return ScorePad(tuple(replace(row, colour=exchange.get(row.colour, row.colour)) for row in self.rows))

    def cleared(self) -> "ScorePad":
        return ScorePad(tuple(Row(row.name, row.colour) for row in self.rows))

    def _with_row(self, seat: int, row: Row) -> "ScorePad":
        return ScorePad((*self.rows[:seat], row, *self.rows[seat + 1 :]))


def payout_table() -> list[tuple[str, int]]:
    """Each range of droppings left, as it is written in a table, with its tokens."""
    table, least = [], 0
    for most in (*(most for most, _ in PAYOUT), PER_COLOUR):
        table.append((str(most) if most == least else f"{least}–{most}", tokens_for(most)))
        least = most + 1
    return table
