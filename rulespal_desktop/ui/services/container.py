"""The parts of the app that a screen is handed."""

from dataclasses import dataclass
from functools import cached_property

from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.services.devices import Devices
from rulespal_desktop.ui.services.navigator import Navigator
from rulespal_desktop.ui.services.preferences import Preferences
from rulespal_desktop.ui.services.profiles import Profiles
from rulespal_desktop.ui.services.rulebooks.library import RulebookLibrary
from rulespal_desktop.ui.services.sounds import Sounds
from rulespal_desktop.ui.services.speech import Speech


@dataclass(frozen=True)
class Services:
    folders: Folders
    preferences: Preferences
    profiles: Profiles
    navigator: Navigator
    sounds: Sounds
    tasks: Tasks
    speech: Speech
    devices: Devices

    @cached_property
    def rulebooks(self) -> RulebookLibrary:
        return RulebookLibrary(self.folders, self.profiles, self.tasks, self.navigator.notify)

    def close(self) -> None:
        self.rulebooks.close()
