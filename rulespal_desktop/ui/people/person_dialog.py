"""A person's page: figure, name, assists and records. Changes are kept as they are made."""

from functools import partial
from pkgutil import resolve_name

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QLineEdit, QWidget

from rulespal_desktop.games import GAMES
from rulespal_desktop.i18n import translate
from rulespal_desktop.storage.people import FIGURES, MAX_NAME_LENGTH, Person, picture_of
from rulespal_desktop.storage.profile import tidy_name
from rulespal_desktop.ui.kit import FINGER
from rulespal_desktop.ui.kit.controls import Button, em, quiet_label
from rulespal_desktop.ui.kit.dialogs import QuestionPictures, confirm
from rulespal_desktop.ui.kit.language import say, short_name
from rulespal_desktop.ui.kit.layouts import STRETCH, hbox, scrolling, vbox
from rulespal_desktop.ui.people.portrait import PortraitButton
from rulespal_desktop.ui.services.profiles import Profiles

_ASSISTS = {
    "voice": translate("Assists", "Read aloud"),
    "slow_clocks": translate("Assists", "Slower clocks"),
    "wide_fork": translate("Assists", "Wider fork"),
    "long_turns": translate("Assists", "Longer turns"),
    "steady_figures": translate("Assists", "Steady figures"),
}
_TICK = "schattenwald/pieces/tick"


class PersonDialog(QDialog):
    def __init__(self, profiles: Profiles, profile_id: str, person_id: str, parent: QWidget) -> None:
        super().__init__(parent)
        self._profiles, self._profile_id = profiles, profile_id
        self._person = next(each for each in profiles.get(profile_id).people if each.id == person_id)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_WindowPropagation)
        self.setWindowTitle(self.tr("This is me"))
        self._portrait = PortraitButton("portrait", 4, captioned=False)
        self._portrait.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # Qt counts an emoji as two.
        self._name = QLineEdit(self._person.name, maxLength=2 * MAX_NAME_LENGTH)
        self._name.setObjectName("person-name")
        self._name.setAccessibleName(self.tr("Name"))
        self._name.setMinimumHeight(max(FINGER, em(self, 1.6)))
        self._name.textEdited.connect(self._rename)
        self._portrait.clicked.connect(self._name.setFocus)
        self.records = quiet_label()
        self.records.setText("\n".join(self._record_lines()))
        self._figures = {name: PortraitButton(f"figure-{name}", 3.7, captioned=False) for name in FIGURES}
        self._assists = {name: PortraitButton(f"assist-{name}", 3, wide=2) for name in _ASSISTS}
        self._refresh()
        self._lay_out(parent.window().screen().availableSize())

    def _lay_out(self, room: QSize) -> None:
        figures = QGridLayout()
        figures.setSpacing(2)
        for place, (name, button) in enumerate(self._figures.items()):
            button.setCheckable(True)
            button.clicked.connect(partial(self._choose_figure, name))
            figures.addWidget(button, *divmod(place, len(FIGURES) // 2))
        for name, button in self._assists.items():
            button.setCheckable(True)
            button.clicked.connect(partial(self._toggle, name))
        remove, done = Button("remove-person", "bin", "quiet"), Button("person-done", "tick", "strong", 2.8)
        remove.set_caption(self.tr("Remove…"))
        remove.clicked.connect(self._ask_to_remove)
        done.set_caption(self.tr("Done"))
        done.clicked.connect(self.accept)
        content = QWidget()
        vbox(
            hbox(self._portrait, (vbox(self._name, self.records), 1)),
            figures,
            hbox(*self._assists.values(), spacing=2),
            on=content,
            margins=0,
            spacing=em(self, 0.5),
        )
        vbox((scrolling(content), 1), hbox(remove, STRETCH, done), on=self, margins=12, spacing=8)
        done.setDefault(True)
        self.resize((content.sizeHint() + QSize(44, done.sizeHint().height() + 40)).boundedTo(room))

    def _record_lines(self) -> list[str]:
        profile, lines = self._profiles.get(self._profile_id), []
        for game in GAMES:
            try:
                record = profile.record(resolve_name(game.record))
            except msgspec.ValidationError:
                continue  # Of a profile that is not in play. It is recovered when it is taken up.
            if game.person_records and (own := resolve_name(game.person_records)(record, self._person.id)):
                lines.append(f"{game.title} – {' · '.join(map(say, own))}")
        return lines or [self.tr("Your records will be shown here.")]

    def _keep(self, person: Person) -> None:
        self._person = person
        self._profiles.keep_person(self._profile_id, person)
        self._refresh()

    def _rename(self, typed: str) -> None:
        self._keep(replace(self._person, name=tidy_name(typed)))

    def _choose_figure(self, figure: str) -> None:
        """No two look alike: whoever had the figure gets the one that this person puts down."""
        for other in self._profiles.get(self._profile_id).people:
            if other.figure == figure:
                self._profiles.keep_person(self._profile_id, replace(other, figure=self._person.figure))
        self._keep(replace(self._person, figure=figure))

    def _toggle(self, assist: str) -> None:
        assists = self._person.assists
        self._keep(replace(self._person, assists=replace(assists, **{assist: not getattr(assists, assist)})))

    def _ask_to_remove(self) -> None:
        question = self.tr("Remove {name}? Their own records go with them. The team's progress stays.")
        name = short_name(self._portrait.caption)
        shown = QuestionPictures(self._person.picture, "people/signs/leave")
        confirm(self, question.format(name=name), self.tr("Remove"), self._remove, shown)

    def _remove(self) -> None:
        self._profiles.remove_person(self._profile_id, self._person.id)
        self.accept()

    def _refresh(self) -> None:
        person, profile = self._person, self._profiles.get(self._profile_id)
        self._portrait.show_as(person.picture, say(profile.name_of(person)))
        self._name.setPlaceholderText(self._portrait.caption)
        taken = {other.figure for other in profile.people if other.name and other.id != person.id}
        for name, button in self._figures.items():
            button.show_as(picture_of(name), say(FIGURES[name]))
            button.setChecked(name == person.figure)
            button.setEnabled(name not in taken)
        for name, button in self._assists.items():
            on = getattr(person.assists, name)
            button.show_as("people/signs/" + name.replace("_", "-"), say(_ASSISTS[name]), badge=_TICK * on)
            button.setChecked(on)
