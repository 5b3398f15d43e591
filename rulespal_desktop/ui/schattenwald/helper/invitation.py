"""Shown in place of the bookmark while the profile is one that plays on screen and earns its marks there."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit

from rulespal_desktop.storage.people import MAX_NAME_LENGTH
from rulespal_desktop.storage.profile import tidy_name
from rulespal_desktop.ui.kit.controls import Button, em
from rulespal_desktop.ui.kit.layouts import STRETCH, hbox, vbox
from rulespal_desktop.ui.kit.widgets import plain_label
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.helper_tab import ArtView, Panel


class Invitation(Panel):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._heading, self._text = self.heading(1.8, wrap=True), plain_label(wrap=True)
        self._name = QLineEdit(maxLength=MAX_NAME_LENGTH)
        self._name.returnPressed.connect(self._create)
        self._new = Button("new-printed-profile", emphasis="strong")
        self._new.clicked.connect(self._create)
        self._others = QComboBox()
        self._others.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._switch = Button("use-printed-profile")
        self._switch.clicked.connect(lambda: services.profiles.switch_to(self._others.currentData()))
        words = vbox(STRETCH, self._heading, self._text, spacing=em(self))
        for field, button in ((self._name, self._new), (self._others, self._switch)):
            field.setMinimumHeight(em(self, 2.4))
            words.addLayout(row := QHBoxLayout())
            row.addWidget(field, 1)
            row.addWidget(button, 0, Qt.AlignmentFlag.AlignLeft)
        words.addStretch()
        picture = ArtView(10, "schattenwald/vignettes/01")
        hbox((picture, 1), (words, 1), on=self, margins=em(self, 2), spacing=em(self, 2))
        services.profiles.list_changed.connect(self.refresh)
        self.retranslate()

    def retranslate(self) -> None:
        self._heading.setText(self.tr("Do you own the printed Schattenwald?"))
        self._text.setText(
            self.tr(
                "Keep its bookmark and bonus page here. They get a profile of their own, "
                "so the campaign that you play on screen stays as it is."
            )
        )
        self._name.setPlaceholderText(self.tr("Our printed game"))
        self._name.setAccessibleName(self.tr("Name of the new profile"))
        self._new.set_caption(self.tr("Create the profile"))
        self._others.setAccessibleName(self.tr("Profiles for the printed game"))
        self._switch.set_caption(self.tr("Go on with this one"))
        self.refresh()

    def refresh(self) -> None:
        self._others.clear()
        for profile in self.services.profiles.all:
            if profile.kind == "printed":
                self._others.addItem(profile.name, profile.id)
        for control in (self._others, self._switch):
            control.setVisible(self._others.count() > 0)

    def _create(self) -> None:
        profiles = self.services.profiles
        name = tidy_name(self._name.text()) or self._name.placeholderText()
        profiles.switch_to(profiles.create(name, "printed").id)
