"""One profile's name, its people, and how far it has come."""

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QLabel, QLineEdit

from rulespal_desktop.games import GAMES
from rulespal_desktop.storage.people import MAX_NAME_LENGTH
from rulespal_desktop.storage.profile import Profile, tidy_name
from rulespal_desktop.ui.kit.controls import Card, em, quiet_label
from rulespal_desktop.ui.kit.layouts import add, vbox
from rulespal_desktop.ui.kit.widgets import plain_label
from rulespal_desktop.ui.people.roster import Roster
from rulespal_desktop.ui.services.profiles import Profiles
from rulespal_desktop.ui.shell.library.game_card import Progress


class ProfileForm(Card):
    edited = Signal()

    def __init__(self, profiles: Profiles) -> None:
        super().__init__()
        self._name = self._field("profile-name", self.tr("Name of the profile"))
        self.roster = Roster(profiles)
        self._progress = {game: Progress() for game in GAMES}
        name_label = QLabel(self.tr("&Name"))
        name_label.setBuddy(self._name)
        column = vbox(
            name_label,
            self._name,
            em(self, 0.4),
            plain_label(self.tr("Who plays?")),
            self.roster,
            em(self, 0.4),
            on=self,
            margins=(em(self), em(self, 0.8), em(self), em(self)),
        )
        for game, progress in self._progress.items():
            title = quiet_label()
            title.setText(game.title)
            add(column, title, progress)
        column.addStretch()

    @property
    def name(self) -> str:
        return tidy_name(self._name.text())

    def show_profile(self, profile: Profile, *, editable: bool) -> None:
        if self._name.text() != profile.name:
            self._name.setText(profile.name)
            self._name.setCursorPosition(0)
        self._name.setEnabled(editable)
        self.roster.setEnabled(editable)
        self.roster.show_profile(profile)
        for game, progress in self._progress.items():
            progress.show_blurb(game.blurb(profile.records, QCoreApplication.translate))

    def start_naming(self) -> None:
        self._name.setFocus()
        self._name.selectAll()

    def _field(self, name: str, spoken: str) -> QLineEdit:
        # Qt counts an emoji as two.
        field = QLineEdit(maxLength=2 * MAX_NAME_LENGTH)
        field.setObjectName(name)
        field.setAccessibleName(spoken)
        field.setMinimumHeight(em(self, 1.9))
        field.editingFinished.connect(self.edited)
        return field
