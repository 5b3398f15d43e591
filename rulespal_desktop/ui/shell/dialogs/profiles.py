"""Create, rename, delete, restore, export and import profiles. Changes are kept as they are made."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QDialogButtonBox, QGridLayout, QHBoxLayout, QListView, QPushButton, QWidget

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import Phrase
from rulespal_desktop.ui.kit.controls import em, quiet_label
from rulespal_desktop.ui.kit.dialogs import confirm, tell
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.kit.layouts import hbox
from rulespal_desktop.ui.kit.widgets import announce
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.shell.dialogs.base import ShellDialog
from rulespal_desktop.ui.shell.dialogs.profile_files import ProfileFiles
from rulespal_desktop.ui.shell.dialogs.profile_form import ProfileForm
from rulespal_desktop.ui.shell.dialogs.profile_list import ProfileList, ProfileRow


class ProfilesDialog(ShellDialog):
    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Profiles"))
        self._profiles = services.profiles
        self._selected = self._profiles.current.id
        self.files = ProfileFiles(services, self)
        self.files.imported.connect(self._select)
        self.files.done.connect(self._report_phrase)
        self.model = ProfileList(self._profiles, self)
        self._list = QListView(spacing=4)
        self._list.setAccessibleName(self.tr("Profiles"))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.setModel(self.model)
        self._list.selectionModel().currentChanged.connect(self._choose)
        self._list.doubleClicked.connect(lambda: self._play.click())
        self._form = ProfileForm(self._profiles)
        self._form.edited.connect(self._keep_edits)
        self._status = quiet_label()
        self._lay_out()
        self._select(self._selected)
        self._form.start_naming()
        self.fit(50)

    def add_profile(self) -> None:
        self._keep_edits()
        profile = self._profiles.create(self.tr("New profile"))
        self._select(profile.id)
        self._switch()
        self._form.start_naming()

    def done(self, result: int) -> None:
        self._keep_edits()
        super().done(result)

    @property
    def _row(self) -> ProfileRow:
        return self.model.rows[self.model.row_of(self._selected) or 0]

    def _lay_out(self) -> None:
        adding, acting = hbox(spacing=em(self, 0.4)), hbox(spacing=em(self, 0.4))
        self._button(adding, "new-profile", self.tr("Ne&w"), self.add_profile)
        self._button(adding, "import-profile", self.tr("&Import…"), self.files.ask_import)
        self._play = self._button(acting, "use-profile", self.tr("&Play with This Profile"), self._use)
        self._restore = self._button(acting, "restore-profile", self.tr("&Restore"), self._bring_back)
        acting.addStretch()
        self._export = self._button(acting, "export-profile", self.tr("&Export…"), self._ask_export)
        self._delete = self._button(acting, "delete-profile", self.tr("&Delete"), self._put_away)
        self._erase = self._button(acting, "erase-profile", self.tr("Erase &for Good…"), self._ask_erase)
        grid = QGridLayout(self.content)
        grid.setHorizontalSpacing(em(self, 0.8))
        # The commands come first: with large text, the form's end is scrolled out of sight.
        grid.addLayout(adding, 0, 0)
        grid.addLayout(acting, 0, 1)
        grid.addWidget(self._list, 1, 0)
        grid.addWidget(self._form, 1, 1)
        grid.addWidget(self._status, 2, 0, 1, 2)
        grid.setRowStretch(1, 1)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 2)
        self.buttons.button(QDialogButtonBox.StandardButton.Close).setDefault(True)

    def _button(self, row: QHBoxLayout, name: str, caption: str, act: Callable[[], object]) -> QPushButton:
        button = QPushButton(caption, autoDefault=False)
        button.setObjectName(name)
        button.clicked.connect(lambda: self._attempt(act))
        button.setMinimumHeight(em(self, 2))
        row.addWidget(button)
        return button

    def _attempt(self, act: Callable[[], object]) -> None:
        try:
            act()
        except UserError as error:
            tell(self, say(error.phrase))

    def _choose(self, index: QModelIndex) -> None:
        # Rows that come and go move the current index, too. That is no choice of the player's.
        if not index.isValid() or self.model.refreshing:
            return
        if (chosen := self.model.rows[index.row()].profile.id) != self._selected:
            self._keep_edits()
            self._select(chosen)

    def _select(self, profile_id: str) -> None:
        number = self.model.row_of(profile_id) or 0
        row = self.model.rows[number]
        self._selected = row.profile.id
        self._list.setCurrentIndex(self.model.index(number))
        self._form.show_profile(row.profile, editable=not row.deleted)
        for button in (self._play, self._export, self._delete):
            button.setVisible(not row.deleted)
        for button in (self._restore, self._erase):
            button.setVisible(row.deleted)

    def _keep_edits(self) -> None:
        row = self._row
        name = self._profiles.free_name(self._form.name or row.profile.name, row.profile.id)
        if not row.deleted and name != row.profile.name:
            self._profiles.edit(row.profile.id, name=name)
        self._select(self._selected)

    def _switch(self) -> None:
        self._profiles.switch_to(self._selected)
        self._select(self._selected)

    def _use(self) -> None:
        self._keep_edits()
        self._switch()
        self.accept()

    def _ask_export(self) -> None:
        self._keep_edits()
        self.files.ask_export(self._row.profile)

    def _put_away(self) -> None:
        self._keep_edits()
        self._profiles.delete(self._selected)
        self._select(self._selected)
        self._restore.setFocus()
        self._report(
            self.tr("The profile was deleted. It stays in this list, so you can restore it at any time.")
        )

    def _bring_back(self) -> None:
        self._profiles.restore(self._row.profile)
        self._select(self._selected)
        self._play.setFocus()
        self._report(self.tr("The profile is back."))

    def _ask_erase(self) -> None:
        profile = self._row.profile

        def erase() -> None:
            self._profiles.erase(profile)
            self._select(self._profiles.current.id)
            self._report("")

        question = self.tr("Erase “{name}” with all its progress? This cannot be undone.")
        confirm(self, question.format(name=profile.name), self.tr("Erase"), lambda: self._attempt(erase))

    def _report_phrase(self, phrase: Phrase) -> None:
        self._report(say(phrase))

    def _report(self, text: str) -> None:
        self._status.setText(text)
        announce(self, text)
