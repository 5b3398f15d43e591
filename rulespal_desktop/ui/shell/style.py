"""Fusion, Qt's own style, with outlines and a focus ring that show in every scheme.

Fusion darkens the window's colour for its outlines, which leaves a check box invisible on a dark ground.
"""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QIcon, QPainter, QPen
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QDialogButtonBox,
    QFileDialog,
    QProxyStyle,
    QStyle,
    QStyleOption,
    QStyleOptionButton,
    QStyleOptionComplex,
    QStyleOptionSpinBox,
    QWidget,
)

from rulespal_desktop.ui.kit.controls import draw_glyph
from rulespal_desktop.ui.kit.painting import blend

Element = QStyle.PrimitiveElement
State = QStyle.StateFlag

_DEFAULT_BUTTON = QStyleOptionButton.ButtonFeature.DefaultButton
_Step = QAbstractSpinBox.StepEnabledFlag
_SPIN_BUTTONS = QStyle.SubControl.SC_SpinBoxUp, QStyle.SubControl.SC_SpinBoxDown
_TICKED = {
    QStyle.ControlElement.CE_CheckBox: (Element.PE_IndicatorCheckBox, QStyle.ControlElement.CE_CheckBoxLabel),
    QStyle.ControlElement.CE_RadioButton: (
        Element.PE_IndicatorRadioButton,
        QStyle.ControlElement.CE_RadioButtonLabel,
    ),
}
# How many times an indicator's growth a control gains, across and down.
_GROWING = {
    QStyle.ContentsType.CT_CheckBox: (2, 0),
    QStyle.ContentsType.CT_RadioButton: (2, 0),
    QStyle.ContentsType.CT_PushButton: (1, 0),
    QStyle.ContentsType.CT_Slider: (0, 1),
}
# The arrows of Qt's own file dialog are black in any scheme.
_FILE_DIALOG_GLYPHS = {"backButton": "back", "forwardButton": "forward", "toParentButton": "up"}
_INDICATOR = 14
_RADIUS = 5
_TICK = ((0.24, 0.53), (0.43, 0.72), (0.77, 0.3))


def install_style(*, large_text: bool) -> None:
    """Windows 10's own style ignores the palette, and would be white on white. macOS keeps its own."""
    wanted = LargeTextStyle if large_text else ClearStyle
    if QApplication.style().name() != "macos" and type(QApplication.style()) is not wanted:
        QApplication.setStyle(wanted("fusion"))


class ClearStyle(QProxyStyle):
    """Overrides painting alone: metrics and hints are asked for by widgets that are still half built."""

    def drawPrimitive(
        self, element: Element, option: QStyleOption, painter: QPainter, /, widget: QWidget | None = None
    ) -> None:
        if draw := _PRIMITIVES.get(element):
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw(option, painter)
            painter.restore()
        else:
            super().drawPrimitive(element, option, painter, widget)

    def drawControl(
        self,
        element: QStyle.ControlElement,
        option: QStyleOption,
        painter: QPainter,
        /,
        widget: QWidget | None = None,
    ) -> None:
        if (
            isinstance(option, QStyleOptionButton)
            and widget
            and isinstance(widget.parent(), QDialogButtonBox)
        ):
            # Qt's stock icons for Close and Cancel are made for a light ground.
            option.icon = QIcon()
        if (
            element == QStyle.ControlElement.CE_ToolButtonLabel
            and widget
            and isinstance(widget.parent(), QFileDialog)
            and (glyph := _FILE_DIALOG_GLYPHS.get(widget.objectName()))
        ):
            draw_glyph(painter, glyph, option.rect, option.palette.buttonText().color())
        else:
            super().drawControl(element, option, painter, widget)

    def drawComplexControl(
        self,
        control: QStyle.ComplexControl,
        option: QStyleOptionComplex,
        painter: QPainter,
        /,
        widget: QWidget | None = None,
    ) -> None:
        painter.save()
        if widget and control == QStyle.ComplexControl.CC_ScrollBar:
            handle = self.subControlRect(control, option, QStyle.SubControl.SC_ScrollBarSlider, widget)
            _scroll_bar(option, painter, QRectF(handle))
        elif widget and isinstance(option, QStyleOptionSpinBox):
            up, down = (self.subControlRect(control, option, part, widget) for part in _SPIN_BUTTONS)
            _spin_box(option, painter, up, down)
        elif widget and control == QStyle.ComplexControl.CC_ComboBox:
            arrow = self.subControlRect(control, option, QStyle.SubControl.SC_ComboBoxArrow, widget)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            _button(option, painter)
            _chevron(option, painter, arrow.translated(-2, 0), 1, option.palette.buttonText())
        else:
            super().drawComplexControl(control, option, painter, widget)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if widget and control == QStyle.ComplexControl.CC_Slider:
            handle = self.subControlRect(control, option, QStyle.SubControl.SC_SliderHandle, widget)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(option.palette.accent())
            growth = _growth(option) / 2
            painter.drawRoundedRect(QRectF(handle).adjusted(0, -growth, 0, growth), 3, 3)
            _focus(option, painter)
        painter.restore()


class LargeTextStyle(ClearStyle):
    """Check boxes, radio buttons, sliders and the padding of buttons grow with the text.

    Qt asks for sizes all the time, so text of the usual size does without this.
    """

    def sizeFromContents(  # type: ignore[override]
        self, kind: QStyle.ContentsType, option: QStyleOption, size: QSize, widget: QWidget, /
    ) -> QSize:
        across, down = _GROWING.get(kind, (0, 0))
        return super().sizeFromContents(kind, option, size, widget) + QSize(across, down) * _growth(option)

    def drawControl(
        self,
        element: QStyle.ControlElement,
        option: QStyleOption,
        painter: QPainter,
        /,
        widget: QWidget | None = None,
    ) -> None:
        if not (isinstance(option, QStyleOptionButton) and element in _TICKED):
            super().drawControl(element, option, painter, widget)
            return
        indicator, label = _TICKED[element]
        whole, side, part = option.rect, _INDICATOR + _growth(option), QStyleOptionButton(option)
        part.rect = QRect(whole.left(), whole.center().y() - side // 2 + 1, side, side)
        self.drawPrimitive(indicator, part, painter, widget)
        part.rect = whole.adjusted(side + side // 3, 0, 0, 0)
        super().drawControl(label, part, painter, widget)
        self.drawPrimitive(Element.PE_FrameFocusRect, option, painter, widget)


def _growth(option: QStyleOption) -> int:
    """How much larger than Fusion's an indicator is beside this text."""
    return max(0, round(0.85 * option.fontMetrics.height()) - _INDICATOR)


def _chevron(option: QStyleOption, painter: QPainter, room: QRect, direction: int, ink: QBrush) -> None:
    reach = min(option.fontMetrics.height() / 4.5, room.width() / 2 - 2)
    corners = (QPointF(x, y * direction) * reach for x, y in ((-1, -0.5), (0, 0.5), (1, -0.5)))
    painter.setPen(QPen(ink, reach / 2.4, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline([QRectF(room).center() + corner for corner in corners])


def _spin_box(option: QStyleOptionSpinBox, painter: QPainter, up: QRect, down: QRect) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(option.rect.adjusted(1, 1, -1, -1), option.palette.base())
    _field(option, painter)
    if option.buttonSymbols != QAbstractSpinBox.ButtonSymbols.NoButtons:
        for room, direction, step in ((up, -1, _Step.StepUpEnabled), (down, 1, _Step.StepDownEnabled)):
            ink = option.palette.text() if option.stepEnabled & step else option.palette.mid()
            _chevron(option, painter, room.translated(-1, 0), direction, ink)


def _shape(option: QStyleOption, inset: float = 0.5) -> QRectF:
    return QRectF(option.rect).adjusted(inset, inset, -inset, -inset)


def _button(option: QStyleOption, painter: QPainter) -> None:
    pressed = option.state & (State.State_Sunken | State.State_On)
    hovered = option.state & State.State_MouseOver and option.state & State.State_Enabled
    pressure = 0.25 if pressed else 0.1 if hovered else 0
    default = isinstance(option, QStyleOptionButton) and option.features & _DEFAULT_BUTTON
    painter.setPen((option.palette.accent() if default else option.palette.mid()).color())
    painter.setBrush(blend(option.palette.button().color(), option.palette.accent().color(), pressure))
    painter.drawRoundedRect(_shape(option), _RADIUS, _RADIUS)
    _focus(option, painter)


def _field(option: QStyleOption, painter: QPainter) -> None:
    focused = option.state & State.State_HasFocus
    painter.setPen(QPen(option.palette.accent(), 2) if focused else QPen(option.palette.mid(), 1))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(_shape(option, 1 if focused else 0.5), 3, 3)


def _check_box(option: QStyleOption, painter: QPainter) -> None:
    shape, on = _shape(option), option.state & State.State_On
    painter.setPen((option.palette.accent() if on else option.palette.placeholderText()).color())
    painter.setBrush(option.palette.accent() if on else option.palette.base())
    painter.drawRoundedRect(shape, 3, 3)
    if on:
        painter.setPen(QPen(option.palette.highlightedText(), shape.width() / 6.5))
        painter.drawPolyline([shape.topLeft() + QPointF(x, y) * shape.width() for x, y in _TICK])


def _radio_button(option: QStyleOption, painter: QPainter) -> None:
    on = option.state & State.State_On
    painter.setPen((option.palette.accent() if on else option.palette.placeholderText()).color())
    painter.setBrush(option.palette.base())
    painter.drawEllipse(_shape(option))
    if on:
        painter.setBrush(option.palette.accent())
        painter.drawEllipse(_shape(option, option.rect.width() / 4))


def _focus(option: QStyleOption, painter: QPainter) -> None:
    if option.state & State.State_HasFocus and option.state & State.State_KeyboardFocusChange:
        # On a selected row the ground has the accent's colour already.
        ink = (
            option.palette.highlightedText()
            if option.state & State.State_Selected
            else option.palette.accent()
        )
        painter.setPen(QPen(ink, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(_shape(option, 1), _RADIUS - 1, _RADIUS - 1)


def _scroll_bar(option: QStyleOption, painter: QPainter, handle: QRectF) -> None:
    held = option.state & (State.State_MouseOver | State.State_Sunken)
    ground = option.palette.window().color()
    painter.fillRect(option.rect, ground)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QBrush(blend(ground, option.palette.placeholderText().color(), 0.9 if held else 0.6)))
    painter.drawRoundedRect(handle.adjusted(3, 3, -3, -3), 4, 4)


def _menu(option: QStyleOption, painter: QPainter) -> None:
    painter.setPen(option.palette.mid().color())
    painter.setBrush(option.palette.base())
    painter.drawRect(_shape(option))


_PRIMITIVES = {
    Element.PE_PanelMenu: _menu,
    Element.PE_PanelButtonCommand: _button,
    Element.PE_FrameLineEdit: _field,
    Element.PE_IndicatorCheckBox: _check_box,
    Element.PE_IndicatorRadioButton: _radio_button,
    Element.PE_FrameFocusRect: _focus,
}
