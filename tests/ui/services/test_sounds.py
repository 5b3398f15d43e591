import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLoggingCategory, QObject, Signal


class Devices(QObject):
    audioOutputsChanged = Signal()  # noqa: N815

    def audioOutputs(self):
        return self.outputs


class Effect(QObject):
    """As Qt's own, it plays only on the device that it was loaded for."""

    def setSource(self, url):
        self.name, self.outputs = url.fileName(), Devices.outputs

    def setVolume(self, volume):
        self.volume = volume

    def play(self):
        if self.outputs is Devices.outputs:
            self.heard.append((self.name, self.volume))


@pytest.fixture
def heard(monkeypatch):
    Devices.outputs, Effect.heard = ["loudspeaker"], []
    multimedia = SimpleNamespace(QMediaDevices=Devices, QSoundEffect=Effect)
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", multimedia)
    return Effect.heard


@pytest.mark.parametrize(
    ("muted", "volume", "expected"), [(False, 0.5, [("draw.wav", 0.25)]), (True, 0.5, []), (False, 0.0, [])]
)
def test_an_effect_follows_volume_and_mute(services, heard, muted, volume, expected):
    services.preferences.update(muted=muted, volume=volume)
    services.sounds.play("schattenwald/draw")
    assert heard == expected


def test_sound_comes_back_with_its_device(services, heard):
    services.preferences.update(muted=False)
    counts = []
    for outputs in ([], ["headphones"], [], ["headphones"]):
        Devices.outputs = outputs
        if devices := services.sounds.findChild(Devices):
            devices.audioOutputsChanged.emit()
        services.sounds.play("schattenwald/draw")
        counts.append(len(heard))
    assert counts == [0, 1, 1, 2]


def test_without_the_sound_libraries_the_app_is_silent_and_says_nothing(services, monkeypatch, capfd):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    services.preferences.update(muted=False)
    services.sounds.play("schattenwald/draw")
    assert not services.sounds.children()
    assert capfd.readouterr() == ("", "")


def test_the_first_sound_does_not_bring_back_the_speech_engine_s_complaints(services, heard):
    services.preferences.update(muted=False)
    services.speech.engine_name = "mock"
    assert services.speech.engine
    services.sounds.play("schattenwald/draw")
    assert not QLoggingCategory("qt.speech.tts.speechd").isWarningEnabled()
