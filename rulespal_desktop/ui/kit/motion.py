"""Animation that ends, and that reduced motion turns into a cut."""

from collections.abc import Callable

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation


class Tween(QVariantAnimation):
    """Calls `step` with a progress from 0 to 1. One object serves again and again."""

    def __init__(
        self,
        parent: QObject,
        step: Callable[[float], object],
        easing: QEasingCurve.Type = QEasingCurve.Type.OutCubic,
    ) -> None:
        super().__init__(parent)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setEasingCurve(easing)
        self.valueChanged.connect(step)

    @property
    def running(self) -> bool:
        return self.state() == QVariantAnimation.State.Running

    def play(self, milliseconds: int, *, cut: bool = False) -> None:
        self.stop()
        if cut:
            self.valueChanged.emit(1.0)
            self.finished.emit()
        else:
            self.setDuration(milliseconds)
            self.valueChanged.emit(0.0)
            self.start()
