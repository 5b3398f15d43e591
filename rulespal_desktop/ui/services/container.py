"""The parts of the app that a screen is handed."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from rulespal_desktop.storage.folders import Folders
from rulespal_desktop.ui.kit.tasks import Tasks
from rulespal_desktop.ui.services.preferences import Preferences
from rulespal_desktop.ui.services.profiles import Profiles
from rulespal_desktop.ui.services.screen import Navigator
from rulespal_desktop.ui.services.sounds import Sounds

if TYPE_CHECKING:
    from rulespal_desktop.ui.rulebook.shelf import Shelf


@dataclass(frozen=True)
class Services:
    folders: Folders
    preferences: Preferences
    profiles: Profiles
    navigator: Navigator
    sounds: Sounds
    tasks: Tasks

    @cached_property
    def shelf(self) -> "Shelf":
        """The rulebooks, set up when a screen first asks for them."""
        from rulespal_desktop.ui.rulebook.shelf import Shelf

        return Shelf(self)

    def close(self) -> None:
        if "shelf" in vars(self):
            self.shelf.close()
