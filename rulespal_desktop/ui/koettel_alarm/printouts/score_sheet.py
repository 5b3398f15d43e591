"""Köttel-Alarm's score sheet, with room for three games."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QRectF

from rulespal_desktop.i18n import translate
from rulespal_desktop.koettel_alarm.pieces import COLOURS, ROUNDS, Colour
from rulespal_desktop.koettel_alarm.score_pad import ScorePad, payout_table
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.printing import letterhead
from rulespal_desktop.ui.printing.canvas import CENTRE, Canvas
from rulespal_desktop.ui.printing.layout import columns, grid, rows, square
from rulespal_desktop.ui.printing.sheet import Sheet
from rulespal_desktop.ui.services.printout import Options

FIGURES = [f"koettel-alarm/{name}" for name in ("figures/dogs", "figures/cat", "token", "figures/goat")]

_GAMES = 3
_NUMBER_WIDTH = 52


@dataclass(frozen=True)
class ScoreSheet(Sheet):
    pad: ScorePad | None = None
    """What to fill the first game in with."""

    title = translate("Printing", "Köttel-Alarm: score sheet")
    icon = "koettel-alarm/token"

    def draw(self, canvas: Canvas, area: QRectF, options: Options) -> None:
        head, payout, *games, foot = rows(
            inset(area, 1), letterhead.HEAD, 62, *[None] * _GAMES, letterhead.FOOT, gap=10
        )
        letterhead.head(canvas, head, "Köttel-Alarm", translate("Printing", "Score sheet"), FIGURES)
        draw_payout(canvas, payout)
        for index, rect in enumerate(games):
            _game(canvas, rect, index + 1, None if index else self.pad)
        letterhead.foot(canvas, foot)


def draw_payout(canvas: Canvas, rect: QRectF) -> None:
    table = payout_table()
    for (left, tokens), cell in zip(table, grid(rect, len(table), 1, gap=7), strict=True):
        canvas.panel(cell, letterhead.GOLD, letterhead.PALE_GOLD)
        count, prize = rows(inset(cell, 6, 5), 20, None)
        canvas.line(count, translate("Printing", "{number} left").format(number=left), 14, CENTRE, bold=True)
        _, *coins, words, _ = columns(prize, None, *[19] * tokens, 52, None)
        for coin in coins:
            canvas.art("koettel-alarm/token", square(coin, 18))
        canvas.line(words, translate("Printing", "%n token(s)", "", tokens), 11, CENTRE)


def _game(canvas: Canvas, rect: QRectF, number: int, pad: ScorePad | None) -> None:
    canvas.panel(rect, letterhead.MEADOW, width=1.4)
    header, *lines = rows(rect, 36, *[None] * len(COLOURS))
    title, *rounds, total, winner = _cells(header)
    canvas.line(
        inset(title, 10, 0), translate("Printing", "Game {number}").format(number=number), 15, bold=True
    )
    for index in range(ROUNDS):
        both = rounds[2 * index].united(rounds[2 * index + 1])
        above, below = rows(inset(both, 0, 3), None, None)
        canvas.line(
            above, translate("Printing", "Round {number}").format(number=index + 1), 11, CENTRE, bold=True
        )
        for label, cell in zip(
            (translate("Printing", "left"), translate("Printing", "tokens")), grid(below, 2, 1), strict=True
        ):
            canvas.line(cell, label, 9, CENTRE)
    canvas.line(total, translate("Printing", "Total"), 11, CENTRE, bold=True)
    canvas.line(winner, translate("Printing", "Winner"), 11, CENTRE, bold=True)
    for index, cell in enumerate(_cells(lines[0])[1:]):
        splits_a_round = index % 2 and index < 2 * ROUNDS
        top = cell.top() if splits_a_round else rect.top()
        canvas.rule(QLineF(cell.left(), top, cell.left(), rect.bottom()), 0.3 if splits_a_round else 0.7)
    for colour, line in zip(COLOURS, lines, strict=True):
        canvas.rule(QLineF(line.topLeft(), line.topRight()))
        _player(canvas, line, colour, pad)


def _player(canvas: Canvas, line: QRectF, colour: Colour, pad: ScorePad | None) -> None:
    player, *numbers, winner = _cells(line)
    dropping, name = columns(inset(player, 8, 5), 24, None, gap=7)
    canvas.art(f"koettel-alarm/droppings/{colour}", dropping)
    won = False
    for seat, row in enumerate(pad.rows if pad else ()):
        if pad and row.colour is colour:
            canvas.line(name, row.name, 13)
            values = [value for pair in zip(row.left, row.tokens, strict=True) for value in pair]
            for value, cell in zip((*values, row.total if pad.winners else None), numbers, strict=True):
                canvas.line(cell, "" if value is None else str(value), 15, CENTRE)
            won = seat in pad.winners
    canvas.tick_box(square(winner, 17), won)


def _cells(line: QRectF) -> list[QRectF]:
    return columns(line, None, *[_NUMBER_WIDTH] * (2 * ROUNDS + 2))
