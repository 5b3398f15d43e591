"""A chapter at a glance: its tasks or path in pictures, and the row of what is laid out."""

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QBoxLayout, QWidget

from rulespal_desktop.schattenwald.campaign.novelties import LastingRule
from rulespal_desktop.schattenwald.campaign.pack import Chapter
from rulespal_desktop.schattenwald.pieces import Ingredient, Spirit
from rulespal_desktop.schattenwald.setup import Setup, Task
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.layouts import add
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.sand import minutes_and_seconds
from rulespal_desktop.ui.schattenwald.theme import Metrics

_TILE = 32
_LARGEST = 1.5


def goal_pictures(metrics: Metrics, setup: Setup) -> list[QWidget]:
    path = setup.ingredient_path or setup.spirit_path
    tasks: list[QWidget] = [_Tasks(metrics, setup.tasks, setup.guardians)] if setup.tasks else []
    return [*tasks, _Path(metrics, path, both_ways=bool(setup.spirit_path))] if path else tasks


def material(metrics: Metrics, chapter: Chapter, setup: Setup, *, bonus: bool) -> QBoxLayout:
    sets = QCoreApplication.translate("Book", "Card sets")
    facts = [(pictures.of(LastingRule.NEW_CARDS), " ".join(chapter.card_sets), sets)]
    if setup.drops is not None:
        drops = QCoreApplication.translate("Book", "Magic drops")
        facts.append((pictures.piece("drop"), f"× {setup.starting_drops}", drops))
    if setup.hourglass_seconds:
        time = minutes_and_seconds(setup.hourglass_seconds)
        facts.append((pictures.piece("hourglass"), time, QCoreApplication.translate("Book", "Hourglass")))
    if setup.owls_per_seat:
        owls = QCoreApplication.translate("Book", "Owls for each seat")
        facts.append((pictures.OWL, f"× {setup.owls_per_seat}", owls))
    if bonus:
        about = QCoreApplication.translate("Book", "Leftover ingredients earn marks on the bonus page")
        facts.append((pictures.BONUS, QCoreApplication.translate("Book", "Bonus"), about))
    line = elements.row(metrics.px(3), None)
    for picture, text, about in facts:
        add(line, *elements.fact(metrics, picture, text, about))
    for perk in setup.perks:
        line.addWidget(elements.BookPicture(pictures.of(perk), metrics.px(24), say(name_of(perk))))
    line.addStretch()
    return line


class _Strip(elements.Growing):
    """Cells of one shape, as large as the room on the page lets them be."""

    def __init__(self, metrics: Metrics, cell: QSizeF, told: list[str]) -> None:
        super().__init__(metrics, cell.height(), 2 * _LARGEST * cell.height())
        self._cell = cell
        self._count = len(told)
        self.setAccessibleName("; ".join(told))
        self.setToolTip("<br>".join(map(plain_tooltip, told)))

    def draw_cell(self, painter: QPainter, place: int, cell: QRectF, unit: float) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(self.rect()).adjusted(self.metrics.px(8), 0, -self.metrics.px(8), 0)
        aspect, height = self._cell.width() / self._cell.height(), self._cell.height()
        cells = paint.cells(room, self._count, aspect, tallest=height * _LARGEST * self.metrics.scale)
        with paint.smooth_painter(self) as painter:
            for place, cell in enumerate(cells):
                painter.setPen(QPen(self.metrics.line, self.metrics.scale * 1.2))
                painter.setBrush(self.metrics.card)
                self.draw_cell(painter, place, cell, cell.height() / height)


class _Tasks(_Strip):
    def __init__(
        self, metrics: Metrics, tasks: tuple[Task, ...], guardians: dict[Ingredient, Spirit]
    ) -> None:
        def named(tile: Ingredient) -> str:
            name = say(name_of(tile))
            return f"{name} ({say(name_of(guardians[tile]))})" if tile in guardians else name

        wishes = [", ".join(map(named, task.ingredients)) for task in tasks]
        told = [f"{say(name_of(task.animal))}: {wish}" for task, wish in zip(tasks, wishes, strict=True)]
        longest = max(2, *(len(task.ingredients) for task in tasks))
        super().__init__(metrics, QSizeF(26 + _TILE * longest, 86), told)
        self._tasks, self._guardians = tasks, guardians

    def draw_cell(self, painter: QPainter, place: int, cell: QRectF, unit: float) -> None:
        task, side = self._tasks[place], round(_TILE * unit)
        width = side * len(task.ingredients)
        tiles = QRectF(cell.center().x() - width / 2, cell.top() + 47 * unit, width, side)
        plate = tiles.adjusted(-9 * unit, -5 * unit, 9 * unit, 4 * unit)
        painter.drawRoundedRect(plate, plate.height() / 2, plate.height() / 2)
        animal = QRectF(cell.center().x() - 24 * unit, cell.top(), 48 * unit, 48 * unit)
        art.draw(painter, pictures.of(task.animal), animal)
        for count, ingredient in enumerate(task.ingredients):
            tile = QRectF(tiles.left() + count * side, tiles.top(), side, side)
            art.draw(painter, pictures.of(ingredient), tile)
            if guardian := self._guardians.get(ingredient):
                art.draw(painter, pictures.amulet(guardian), paint.part(tile, 0.38, 0.55, 0.72, 0.72))


class _Path(_Strip):
    def __init__(self, metrics: Metrics, steps: tuple[Ingredient | Spirit, ...], *, both_ways: bool) -> None:
        told = [f"{place}. {say(name_of(step))}" for place, step in enumerate(steps, 1)]
        super().__init__(metrics, QSizeF(80, 66), told)
        self._steps = steps
        self._both_ways = both_ways

    def draw_cell(self, painter: QPainter, place: int, cell: QRectF, unit: float) -> None:
        painter.drawEllipse(cell.center(), 30 * unit, 30 * unit)
        art.draw(painter, pictures.of(self._steps[place]), paint.square(cell.center(), 48 * unit))
        if place + 1 < len(self._steps):
            middle = QPointF(cell.right(), cell.center().y())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.metrics.quiet)
            for base, tip in ((1, 7), (-1, -7)) if self._both_ways else ((-4, 5),):
                painter.drawPolygon(
                    [middle + QPointF(x, y) * unit for x, y in ((base, -5), (tip, 0), (base, 5))]
                )
