"""One seat along the table's foot: who sits there, with box, backpack, amulets and owls."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from rulespal_desktop.schattenwald.actions import Swap
from rulespal_desktop.schattenwald.pieces import Player, SpecialRule, Spirit
from rulespal_desktop.schattenwald.sight import OWL, STRAIGHT
from rulespal_desktop.schattenwald.view import SeatView
from rulespal_desktop.schattenwald.words.names import name_of
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import paint, pictures
from rulespal_desktop.ui.schattenwald.forest_box.pictures import box_picture
from rulespal_desktop.ui.schattenwald.forest_box.scene import BoxScene, Face
from rulespal_desktop.ui.schattenwald.forest_box.shell import ASPECT
from rulespal_desktop.ui.schattenwald.models.session import Session
from rulespal_desktop.ui.schattenwald.table.input.drag import Drag
from rulespal_desktop.ui.schattenwald.table.input.moves import BoxAt, Packed, SeatAt
from rulespal_desktop.ui.schattenwald.table.referee import Referee
from rulespal_desktop.ui.schattenwald.table.views.box_area import box_scene
from rulespal_desktop.ui.schattenwald.table.views.controls import Command, CommandButton
from rulespal_desktop.ui.schattenwald.table.views.notes import note_tokens
from rulespal_desktop.ui.schattenwald.table.views.piece import Piece
from rulespal_desktop.ui.schattenwald.table.views.rack import Rack, Token, TokenPiece

_LEATHER = QColor("#7a4f2b")
_STITCH = QColor("#d8ae76")
_ON_TURN = QColor("#4b3f94")


class SmallBox(Piece):
    """Only the box in hand is open."""

    def __init__(self, sitting: Session, number: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._sitting, self._number = sitting, number
        self._shown: object = None
        self._picture = QPixmap()
        self.load = BoxAt(number)
        self.make_ornament()

    def picture(self) -> QPixmap:
        scene, tilt = box_scene(self._sitting, self._number)
        if self._number != self._sitting.holder and scene.face is Face.OPEN:
            scene, tilt = BoxScene(face=Face.CLOSED, cards=scene.cards), None
        contrast, ratio = self._sitting.settings.high_contrast, self.devicePixelRatioF()
        if (wanted := (scene, tilt, contrast, ratio, self.size())) != self._shown:
            self._shown = wanted
            self._picture = box_picture(
                scene, self.size(), ratio, tilt=tilt or STRAIGHT, high_contrast=contrast
            )
        return self._picture

    def draw(self, painter: QPainter) -> None:
        painter.drawPixmap(0, 0, self.picture())
        cards = len(self._sitting.view.seats[self._number].box.compartments)
        # Over the tab, whose own number is too small to read here.
        side = self.width() * 0.26
        paint.badge(painter, QRectF(self.width() * 0.59, 0, side, side), str(cards))


class SeatPanel(Piece):
    def __init__(self, sitting: Session, referee: Referee, hand: Drag, number: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._sitting, self._referee, self._hand, self.number = sitting, referee, hand, number
        self.place = SeatAt(number)
        self.setObjectName(f"seat-{number + 1}")
        self.box = hand.watching(SmallBox(sitting, number, self))
        self.box.setObjectName(f"small-box-{number + 1}")
        self.notes = Rack[Token](self, lambda rack: hand.watching(TokenPiece(rack)))
        self.owls = Rack[Token](self, lambda rack: hand.watching(TokenPiece(rack)), _flush_right)
        self.amulets = Rack[Token](self, lambda rack: hand.watching(TokenPiece(rack)), _tiles)
        self.backpack = Rack[Token](self, lambda rack: hand.watching(TokenPiece(rack)), _tiles)
        self.backpack.setObjectName(f"backpack-{number + 1}")
        self.swap = CommandButton(sitting, self)
        hand.watching(self)

    @property
    def seat(self) -> SeatView:
        return self._sitting.view.seats[self.number]

    @property
    def on_turn(self) -> bool:
        view = self._sitting.view
        return not view.outcome and self.number == (self._sitting.holder if view.turn is None else view.turn)

    def refresh(self) -> None:
        sitting, seat, name = self._sitting, self.seat, self._sitting.names[self.number]
        self.notes.model.set_rows(note_tokens(sitting, self.number))
        self.notes.setVisible(bool(self.notes.pieces))
        self.amulets.model.set_rows([*map(self._amulet, seat.amulets)])
        self.owls.model.set_rows(list(self._owls()))
        self.backpack.model.set_rows(list(self._tiles()))
        swap = Swap(sitting.seat, self.number)
        text = self.tr("Swap boxes with {name}").format(name=name)
        do = partial(self._referee.attempt, swap)
        self.swap.show_row(Command(f"swap-{self.number + 1}", text, do, icon=pictures.tool("swap")))
        self.swap.setVisible(sitting.allows(swap) and not sitting.view.seats[sitting.seat].in_the_forest)
        cards = self.tr("%n card(s) in the box", "", len(seat.box.compartments))
        self.box.describe(self.tr("{cards}. Click to look, drag to swap.").format(cards=cards))
        self.describe(self.tr("{name}, playing now").format(name=name) if self.on_turn else name, tip=False)
        racks = (self.backpack, self.amulets, self.owls, self.notes)
        self.setAccessibleDescription(
            ". ".join([cards, *(row.name for rack in racks for row in rack.model.rows)])
        )
        self.update()

    def outline(self) -> tuple[QRectF, float]:
        return self.area, self.height() * 0.1

    def draw(self, painter: QPainter) -> None:
        unit, stark = self.height() / 156, self._sitting.settings.high_contrast
        fill = paint.NIGHT if stark else _ON_TURN if self.on_turn else paint.DUSK
        edge = paint.GOLD if self.on_turn else paint.CREAM if stark else paint.faded(paint.LILAC, 0.35)
        paint.plate(painter, self.area, 15 * unit, fill, edge, (4 if self.on_turn else 1.5) * unit)
        art.draw(painter, pictures.portrait(self.number), QRectF(10 * unit, 6 * unit, 40 * unit, 40 * unit))
        self._draw_name(painter, unit)
        self._draw_backpack(painter, unit)

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = self.height() / 156
        box = art.fitted(QSizeF(ASPECT, 1), QRectF(7 * unit, 47 * unit, 122 * unit, 103 * unit))
        self.box.setGeometry(box.toRect())
        self.notes.setGeometry(paint.part(box, 0, 0.68, 1, 0.32).toRect())
        self.swap.setGeometry(QRectF(self.width() - 46 * unit, 8 * unit, 37 * unit, 37 * unit).toRect())
        self.owls.setGeometry(
            QRectF(self.width() * 0.42, 7 * unit, self.width() * 0.58 - 50 * unit, 39 * unit).toRect()
        )
        tray = self._tray(unit)
        self.backpack.setGeometry(paint.inset(tray, 6 * unit).toRect())
        beside = QRectF(
            tray.right() + 3 * unit, tray.top(), self.width() - tray.right() - 9 * unit, tray.height()
        )
        self.amulets.setGeometry(beside.toRect())

    def _tray(self, unit: float) -> QRectF:
        share = (0.68 if self._sitting.view.has_backpacks else 0.4) if self.seat.amulets else 1
        return QRectF(134 * unit, 51 * unit, (self.width() - 143 * unit) * share, 96 * unit)

    def _draw_name(self, painter: QPainter, unit: float) -> None:
        right = self.owls.x() + min((owl.x() for owl in self.owls.pieces), default=self.owls.width())
        room = QRectF(55 * unit, 6 * unit, right - 58 * unit, 40 * unit)
        colour, scale = paint.GOLD if self.on_turn else paint.CREAM, self._sitting.settings.text_scale
        status = "" if self.seat.player is Player.HUMAN else say(name_of(self.seat.player))
        if self.on_turn and self._sitting.view.turn is not None:
            status = self.tr("playing now")
        name_room = paint.part(room, 0, 0, 1, 0.62 if status else 1)
        paint.write(
            painter,
            name_room,
            self._sitting.names[self.number],
            20 * unit * scale,
            colour,
            paint.LEFT,
            bold=True,
        )
        paint.write(
            painter, paint.part(room, 0, 0.58, 1, 0.46), status, 13 * unit * scale, paint.CREAM, paint.LEFT
        )

    def _draw_backpack(self, painter: QPainter, unit: float) -> None:
        tray = self._tray(unit)
        if not self._sitting.view.has_backpacks:
            art.draw(painter, pictures.of(SpecialRule.NO_BACKPACKS), paint.inset(tray, 12 * unit))
            return
        paint.plate(painter, tray, 14 * unit, _LEATHER, paint.INK, 2 * unit)
        paint.plate(painter, paint.inset(tray, 4 * unit), 11 * unit, None, _STITCH, 1.3 * unit, dashed=True)
        if self._invites_a_tile():
            paint.plate(painter, tray, 14 * unit, paint.faded(paint.GOLD, 0.45), paint.GOLD, 5 * unit)
        if self.seat.covered:
            art.draw(painter, pictures.of(SpecialRule.SPEAKING_FORBIDDEN), paint.inset(tray, 14 * unit))
        elif not self.seat.backpack:
            painter.setOpacity(0.8)
            art.draw(painter, pictures.piece("backpack"), paint.inset(tray, 12 * unit))
            painter.setOpacity(1)

    def _invites_a_tile(self) -> bool:
        if self._hand.held:
            return self.lit and not isinstance(self._hand.held, BoxAt)
        return self._sitting.playable and self._sitting.busy_seat == self.number and bool(self.seat.offer)

    def _amulet(self, spirit: Spirit | None) -> Token:
        if spirit is None:
            return Token(self.tr("An amulet, face down"), pictures.tool("amulet-back"))
        name = self.tr("{spirit} amulet").format(spirit=say(name_of(spirit)))
        return Token(name, pictures.amulet(spirit))

    def _owls(self) -> Iterator[Token]:
        for owl in range(self._sitting.view.owls_per_seat):
            found = owl < self.seat.owls
            name = self.tr("Owl found") if found else self.tr("Owl still to find")
            yield Token(name, pictures.of(OWL), on_tile=found, faint=not found)

    def _tiles(self) -> Iterator[Token]:
        mine = self.number in self._sitting.humans
        for ingredient, count in Counter(self.seat.backpack).items():
            name = say(name_of(ingredient))
            yield Token(
                f"{count} × {name}" if count > 1 else name,
                pictures.of(ingredient),
                on_tile=True,
                badge=str(count) if count > 1 else "",
                load=Packed(self.number, ingredient) if mine else None,
            )


def _tiles(room: QRectF, number: int) -> Iterator[QRectF]:
    return paint.cells(room, number, tallest=room.height() * 0.8)


def _flush_right(room: QRectF, number: int) -> Iterator[QRectF]:
    side = min(room.height(), room.width() / max(1, number))
    for index in range(number):
        yield QRectF(room.right() - (number - index) * side, room.center().y() - side / 2, side, side)
