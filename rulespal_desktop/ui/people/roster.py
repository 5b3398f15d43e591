"""A profile's people as portraits. A tap opens a person's page."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from rulespal_desktop.storage.people import MAX_PEOPLE
from rulespal_desktop.storage.profile import Profile
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.people.person_dialog import PersonDialog
from rulespal_desktop.ui.people.portrait import PortraitButton
from rulespal_desktop.ui.services.profiles import Profiles

_COLUMNS = 6


class Roster(QWidget):
    def __init__(self, profiles: Profiles) -> None:
        super().__init__()
        self._profiles = profiles
        self._profile = profiles.current
        self._buttons = [PortraitButton(f"person-{place}", 3.6) for place in range(MAX_PEOPLE)]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        grid.setAlignment(Qt.AlignmentFlag.AlignLeft)
        for place, button in enumerate(self._buttons):
            grid.addWidget(button, *divmod(place, _COLUMNS))
            button.clicked.connect(partial(self._open, place))
        profiles.list_changed.connect(self._refresh)

    def show_profile(self, profile: Profile) -> None:
        self._profile = profile
        for button, person in zip(self._buttons, profile.people, strict=False):
            button.show_as(person.picture, say(profile.name_of(person)))
        for place, button in enumerate(self._buttons):
            button.setVisible(place <= len(profile.people))
            if place == len(profile.people):
                button.show_as("people/signs/newcomer", self.tr("New"), about=self.tr("Add a person"))

    def _refresh(self) -> None:
        self.show_profile(next((p for p in self._profiles.all if p.id == self._profile.id), self._profile))

    def _open(self, place: int) -> None:
        profile = self._profile
        person = (
            profile.people[place] if place < len(profile.people) else self._profiles.add_person(profile.id)
        )
        PersonDialog(self._profiles, profile.id, person.id, self).open()
