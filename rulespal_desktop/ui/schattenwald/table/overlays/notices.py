"""What ran out in a lost chapter, and how many hints a finished one took."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from rulespal_desktop.schattenwald.solver.shortage import Lack
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.painting import inset
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.models.help.lost_game import pictures_for, words_for
from rulespal_desktop.ui.schattenwald.models.interaction import Mode
from rulespal_desktop.ui.schattenwald.models.table import TableModels
from rulespal_desktop.ui.schattenwald.table.table_view import TableView
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece


class ShortageNotice(Piece):
    def __init__(self, table: TableView, models: TableModels) -> None:
        super().__init__(table)
        self._table, self._interaction = table, models.interaction
        self.setObjectName("shortage")
        self.make_ornament()
        table.arranged.connect(self._follow)
        self._follow()

    def draw(self, painter: QPainter) -> None:
        if (short := self._interaction.lost.shortage) is None:
            return
        area, unit, shown = self.area, self.width() / 100, pictures_for(short)
        paint.plate(painter, area, 4 * unit, paint.PARCHMENT, paint.SEPIA, 0.8 * unit)
        heading = self.tr("This way leads no further")
        paint.write(painter, paint.part(area, 0.05, 0.04, 0.9, 0.16), heading, 7 * unit, paint.INK, bold=True)
        mark = pictures.piece("backpack") if short.lack is Lack.ONE_BACKPACK else None
        cells = paint.cells(paint.part(area, 0.08, 0.23, 0.84, 0.44), len(shown))
        for picture, cell in zip(shown, cells, strict=True):
            art.draw(painter, picture, inset(cell, cell.width() * 0.08))
            if mark:
                art.draw(painter, mark, paint.part(cell, 0, 0.6, 0.4, 0.4))
            art.draw(painter, pictures.tool("no"), paint.part(cell, 0.6, 0.6, 0.4, 0.4))
        paint.write(
            painter, paint.part(area, 0.05, 0.7, 0.9, 0.26), self.accessibleName(), 5 * unit, paint.INK
        )

    def _follow(self) -> None:
        short = self._interaction.lost.shortage
        self.setVisible(self._interaction.resting_mode is Mode.LOST)
        if short and not self.isHidden():
            room = paint.part(self._table.places.box_area, 0.1, 0.14, 0.8, 0.76)
            self.setGeometry(art.fitted(QSizeF(3, 2), room).toRect())
            self.describe(say(words_for(short)), tip=False)
            self.raise_()


class HintTally(Piece):
    """On the lower edge of the result, clear of its picture and its words."""

    def __init__(self, table: TableView, models: TableModels) -> None:
        super().__init__(table)
        self._table, self._session = table, models.session
        self.setObjectName("hint-tally")
        self.make_ornament()
        table.arranged.connect(self._follow)
        self._follow()

    def draw(self, painter: QPainter) -> None:
        area, side = self.area, self.height()
        paint.plate(painter, area, side / 2, paint.NIGHT, paint.LILAC, side / 24)
        art.draw(painter, pictures.tool("hint"), inset(QRectF(side * 0.1, 0, side, side), side * 0.12))
        room = area.adjusted(side * 1.1, 2, -side * 0.3, -2)
        paint.write(painter, room, self.accessibleName(), side * 0.52, paint.CREAM, bold=True)

    def _follow(self) -> None:
        game = self._session.game
        self.setVisible(bool(game.outcome) and any(game.hints))
        if self.isHidden():
            return
        words = self.tr("%n hint(s)", "", sum(game.hints))
        if game.move_was_hinted:
            words += " · " + self.tr("%n of them told the move", "", game.hints[-1])
        self.describe(words)
        self.setGeometry(paint.part(self._table.places.panel, 0.12, 0.945, 0.76, 0.065).toRect())
        self.raise_()
