"""Sound effects. Without an audio device or its libraries they are silently left out."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl, qInstallMessageHandler

from rulespal_desktop.resources import resource_path
from rulespal_desktop.ui.services.preferences import Preferences

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


class Sounds(QObject):
    def __init__(self, preferences: Preferences, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._effects: dict[str, QSoundEffect] = {}

    def play(self, name: str) -> None:
        """`name` is the path under resources/sounds without the ending: `schattenwald/draw`."""
        settings = self._preferences.value
        if settings.muted or settings.volume <= 0 or self._effect_class is None:
            return
        if name not in self._effects:
            self._effects[name] = self._effect_class(self)
            self._effects[name].setSource(QUrl.fromLocalFile(resource_path("sounds", f"{name}.wav")))
        # Loudness is heard roughly as the square of a slider's position.
        self._effects[name].setVolume(settings.volume**2)
        self._effects[name].play()

    @cached_property
    def _effect_class(self) -> "type[QSoundEffect] | None":
        # Before the import: loading the library already reports each sound server that is not installed.
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return None
        # Qt complains outside any category when it finds no sound server.
        usual_handler = qInstallMessageHandler(lambda *_: None)
        try:
            return QSoundEffect if QMediaDevices.audioOutputs() else None
        finally:
            qInstallMessageHandler(usual_handler)
