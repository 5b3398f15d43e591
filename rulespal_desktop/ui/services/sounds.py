"""Sound effects. Without an audio device or its libraries they are silently left out."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl, qInstallMessageHandler

from rulespal_desktop.resources import resource_path
from rulespal_desktop.ui.services.preferences import Preferences

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect


def quieten_audio_libraries() -> None:
    """Before importing one: loading it already reports each sound or speech server that is not installed."""
    # In one call, since each call replaces the rules of the last.
    QLoggingCategory.setFilterRules("qt.multimedia*=false\nqt.speech*=false")


class Sounds(QObject):
    def __init__(self, preferences: Preferences, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._effects: dict[str, QSoundEffect] = {}

    def play(self, name: str) -> None:
        """`name` is the path under resources/sounds without the ending: `schattenwald/draw`."""
        settings = self._preferences.value
        if settings.muted or settings.volume <= 0 or not (self._devices and self._devices.audioOutputs()):
            return
        if name not in self._effects:
            from PySide6.QtMultimedia import QSoundEffect

            self._effects[name] = QSoundEffect(self)
            self._effects[name].setSource(QUrl.fromLocalFile(resource_path("sounds", f"{name}.wav")))
        # Loudness is heard roughly as the square of a slider's position.
        self._effects[name].setVolume(settings.volume**2)
        self._effects[name].play()

    def _forget_effects(self) -> None:
        """An effect stays with the device that it was loaded for, even once that is unplugged."""
        while self._effects:
            self._effects.popitem()[1].deleteLater()

    @cached_property
    def _devices(self) -> "QMediaDevices | None":
        quieten_audio_libraries()
        try:
            from PySide6.QtMultimedia import QMediaDevices
        except ImportError:
            return None
        # Qt complains outside any category when it finds no sound server.
        usual_handler = qInstallMessageHandler(lambda *_: None)
        try:
            devices = QMediaDevices(self)
            devices.audioOutputsChanged.connect(self._forget_effects)
            devices.audioOutputs()
            return devices
        finally:
            qInstallMessageHandler(usual_handler)
