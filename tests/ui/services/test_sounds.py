import sys

import pytest

from rulespal_desktop.ui.services.sounds import Sounds


class Effect:
    """Stands in for the audio device."""

    def __init__(self, heard):
        self.heard = heard

    def setSource(self, url):
        self.name = url.fileName()

    def setVolume(self, volume):
        self.volume = volume

    def play(self):
        self.heard.append((self.name, self.volume))


@pytest.mark.parametrize(
    ("muted", "volume", "expected"), [(False, 0.5, [("draw.wav", 0.25)]), (True, 0.5, []), (False, 0.0, [])]
)
def test_an_effect_follows_volume_and_mute(services, muted, volume, expected):
    heard, sounds = [], Sounds(services.preferences)
    sounds._effect_class = lambda _: Effect(heard)
    services.preferences.update(muted=muted, volume=volume)
    sounds.play("schattenwald/draw")
    assert heard == expected


def test_without_the_sound_libraries_the_app_is_silent_and_says_nothing(services, monkeypatch, capfd):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    services.preferences.update(muted=False)
    services.sounds.play("schattenwald/draw")
    assert not services.sounds.children()
    assert capfd.readouterr() == ("", "")
