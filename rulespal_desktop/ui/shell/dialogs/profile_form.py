"""One profile's name, its players' names, and how far it has come."""

from PySide6.QtCore import QCoreApplication, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit

from rulespal_desktop.games import GAMES
from rulespal_desktop.storage.profile import MAX_NAME_LENGTH, SEATS, Profile, seat_name, tidy_name
from rulespal_desktop.ui.kit.controls import Card, Picture, em, quiet_label
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.layouts import add, hbox, vbox
from rulespal_desktop.ui.kit.widgets import plain_label
from rulespal_desktop.ui.shell.library.game_card import Progress


class ProfileForm(Card):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._name = self._field("profile-name", self.tr("Name of the profile"))
        self._seats = []
        seats = QGridLayout()
        for seat in range(SEATS):
            field = self._field(
                f"seat-name-{seat + 1}", self.tr("Name at seat {number}").format(number=seat + 1)
            )
            field.setPlaceholderText(say(seat_name((), seat)))
            self._seats.append(field)
            place = hbox(Picture(f"schattenwald/seats/{seat + 1}", 2.6), field)
            seats.addLayout(place, *divmod(seat, 2))
        self._progress = {game: Progress() for game in GAMES}
        name_label = QLabel(self.tr("&Name"))
        name_label.setBuddy(self._name)
        column = vbox(
            name_label,
            self._name,
            em(self, 0.4),
            plain_label(self.tr("Who plays?")),
            seats,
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

    @property
    def seat_names(self) -> tuple[str, ...]:
        names = [tidy_name(field.text()) for field in self._seats]
        while names and not names[-1]:
            names.pop()
        return tuple(names)

    def show_profile(self, profile: Profile, *, editable: bool) -> None:
        texts = (profile.name, *profile.seat_names, *[""] * (SEATS - len(profile.seat_names)))
        for field, text in zip((self._name, *self._seats), texts, strict=True):
            if field.text() != text:
                field.setText(text)
                field.setCursorPosition(0)
            field.setEnabled(editable)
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
