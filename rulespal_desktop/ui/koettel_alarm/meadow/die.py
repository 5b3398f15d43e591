"""The die as a real cube, seen from above."""

from typing import Final, NamedTuple

from pymunk.autogeometry import to_convex_hull
from PySide6.QtCore import QPoint, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QQuaternion, QTransform, QVector3D

from rulespal_desktop.koettel_alarm.physics.layout import Point
from rulespal_desktop.koettel_alarm.pieces import DIE, Face
from rulespal_desktop.ui.kit import art
from rulespal_desktop.ui.koettel_alarm.meadow.geometry import FarmGeometry
from rulespal_desktop.ui.koettel_alarm.paints import INK, WOOD, picture

SIDE: Final = 3.1
# Each face's rightward and downward direction; the first looks up.
_X, _Y, _Z = QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1)
_FACES: Final = ((_X, _Y), (-_Z, _Y), (_X, -_Z), (-_X, _Y), (_Z, _Y), (_X, _Z))
_CORNERS: Final = [QPointF(x, y) for x in (-1.09, 1.09) for y in (-1.09, 1.09)]


class Die(NamedTuple):
    """It lands showing `face`, turned by `twist` degrees, when `spin` more have run out. None is unrolled."""

    face: Face | None
    at: Point
    twist: float = 0.0
    spin: float = 0.0
    height: float = 0.0

    def bounds(self, geometry: FarmGeometry) -> QRect:
        return geometry.around(
            (self.at[0], self.at[1] - self.height / 2), 2.3 * SIDE, 2.3 * SIDE + self.height
        ).toRect()

    def paint(self, painter: QPainter, geometry: FarmGeometry) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(40, 25, 5, 60))
        painter.drawEllipse(geometry.around((self.at[0] + 0.15, self.at[1] + 0.7), 1.25 * SIDE, 1.05 * SIDE))
        faces = self._visible_faces(geometry)
        corners = [placing.map(corner) for _, placing, _ in faces for corner in _CORNERS]
        hull = to_convex_hull([(corner.x(), corner.y()) for corner in corners], 0.5)
        outline = QPolygonF([QPointF(*corner) for corner in hull[:-1]])
        # A fat outline with round joins gives the cube its worn corners.
        painter.setPen(QPen(QColor(INK), 0.14 * geometry.unit, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(QColor(WOOD))
        painter.drawConvexPolygon(outline)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        side = round(SIDE * geometry.unit)
        for face, placing, light in faces:
            pixmap = art.pixmap(
                picture(f"faces/{face or 'unrolled'}"),
                QSize(side, side),
                painter.device().devicePixelRatioF(),
            )
            painter.setTransform(QTransform.fromScale(2 / side, 2 / side) * placing)
            painter.setOpacity(min(1.0, 1.15 * light))
            painter.drawPixmap(QPointF(QPoint(-side, -side)) / 2, pixmap)
        painter.resetTransform()
        painter.setOpacity(1)

    def _visible_faces(self, geometry: FarmGeometry) -> list[tuple[Face | None, QTransform, float]]:
        """Each with the map from the square of side 2 onto it, and how squarely it faces us."""
        turn = (
            QQuaternion.fromAxisAndAngle(QVector3D(1, 0.45, 0.3), self.spin)
            * QQuaternion.fromAxisAndAngle(_X, 9)
            * QQuaternion.fromAxisAndAngle(_Z, self.twist)
        )
        centre = geometry.pixel((self.at[0], self.at[1] - self.height))
        half = SIDE / 2 * geometry.unit * (0.94 + 0.05 * self.height)
        top = DIE.index(self.face or DIE[0])
        faces = []
        for face, axes in zip((self.face, *DIE[top + 1 :], *DIE[:top]), _FACES, strict=True):
            right, down = (turn.rotatedVector(axis) for axis in axes)
            out = QVector3D.crossProduct(right, down)
            if out.z() > 0.02:
                middle = centre + out.toPointF() * half
                placing = QTransform(right.x(), right.y(), down.x(), down.y(), middle.x(), middle.y())
                faces.append((face, placing.scale(half, half), out.z()))
        return faces
