"""The settings dialog. Every change takes effect at once, so there is nothing to confirm."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QSlider,
    QVBoxLayout,
    QWidget,
)

from rulespal_desktop.i18n import LANGUAGE_NAMES
from rulespal_desktop.storage.settings import Settings
from rulespal_desktop.ui.kit.controls import Card, em, quiet_label, set_heading_font
from rulespal_desktop.ui.kit.layouts import hbox, vbox
from rulespal_desktop.ui.kit.widgets import Retranslating, plain_label
from rulespal_desktop.ui.rulebook.chat.meaning import MeaningSettings
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.shell.dialogs.base import ShellDialog
from rulespal_desktop.ui.shell.language_switch import LanguageSwitch
from rulespal_desktop.ui.shell.menus import TEXT_SCALES

Text = Callable[[], str]

_CLOCK_SPEEDS = (1.0, 0.75, 0.5, 0.25)
_STEPS = 10


class SettingsDialog(Retranslating, ShellDialog):
    # Has each control show its text and its setting's value.
    _refreshing = Signal()

    def __init__(self, services: Services, languages: LanguageSwitch, parent: QWidget) -> None:
        super().__init__(parent)
        self._preferences = services.preferences
        self._sounds, self._speech = services.sounds, services.speech
        self._languages = languages
        self._headings: list[QLabel] = []
        self._controls: dict[str, QWidget] = {}
        left, right = vbox(spacing=em(self, 0.8)), vbox(spacing=em(self, 0.8))
        self._look(left)
        self._sound(left)
        chat = self._group(left, lambda: self.tr("Chat about your rulebooks"))
        chat.addRow(MeaningSettings(services.rulebooks.meaning))
        self._aids(right)
        self._voice(right)
        left.addStretch()
        right.addStretch()
        self.columns = hbox((left, 1), (right, 1), on=self.content, spacing=em(self, 0.8))
        restore = self.buttons.addButton(QDialogButtonBox.StandardButton.RestoreDefaults)
        restore.setObjectName("restore-defaults")
        restore.clicked.connect(self._restore_defaults)
        self.buttons.button(QDialogButtonBox.StandardButton.Close).setDefault(True)
        self._text_scale = 0.0
        self._preferences.changed.connect(self.retranslate)
        self.retranslate()

    def retranslate(self) -> None:
        self.setWindowTitle(self.tr("Settings"))
        self._refreshing.emit()
        if self._preferences.value.text_scale != self._text_scale:
            self._text_scale = self._preferences.value.text_scale
            for heading in self._headings:
                set_heading_font(heading, self, 1.25)
            self.fit(50)

    def _look(self, column: QVBoxLayout) -> None:
        form = self._group(column, lambda: self.tr("Language and look"))
        self._choice(form, "language", lambda: self.tr("&Language"), self._language_names)
        self._choice(
            form,
            "scheme",
            lambda: self.tr("C&olours"),
            lambda: {
                "system": self.tr("Follow the system"),
                "light": self.tr("Light"),
                "dark": self.tr("Dark"),
            },
        )
        self._choice(form, "text_scale", lambda: self.tr("&Text size"), lambda: self._shares(TEXT_SCALES))
        self._switch(form, "high_contrast", lambda: self.tr("&High contrast"))

    def _sound(self, column: QVBoxLayout) -> None:
        form = self._group(column, lambda: self.tr("Sound"))
        self._slider(form, "volume", lambda: self.tr("&Volume"), 0)
        self._switch(form, "muted", lambda: self.tr("&Sound off"))

    def _voice(self, column: QVBoxLayout) -> None:
        form = self._group(column, lambda: self.tr("Voice"))
        self._switch(form, "voice", lambda: self.tr("&Read aloud"))
        self._hint(form, lambda: self.tr("The story and what to do next. Tap any text to hear it."))
        self._slider(form, "voice_speed", lambda: self.tr("S&peed of the voice"), -1)
        self._slider(form, "voice_volume", lambda: self.tr("Vol&ume of the voice"), 0)

    def _aids(self, column: QVBoxLayout) -> None:
        form = self._group(column, lambda: self.tr("Help with playing"))
        self._choice(
            form, "clock_speed", lambda: self.tr("Cloc&k speed"), lambda: self._shares(_CLOCK_SPEEDS)
        )
        self._hint(
            form, lambda: self.tr("At half the speed the hourglass and the die give you twice the time.")
        )
        self._switch(form, "hourglass_warning", lambda: self.tr("Hourglass &warning"))
        self._hint(form, lambda: self.tr("A sign shortly before the sand runs out."))
        self._switch(form, "lessons", lambda: self.tr("Show a lesson for each new rule"))
        self._switch(form, "sight_assist", lambda: self.tr("&Name what I can see"))
        self._hint(
            form,
            lambda: self.tr(
                "Says what a forest box plainly shows as you tilt it, for players with low vision."
            ),
        )
        self._switch(form, "reduced_motion", lambda: self.tr("Reduced &motion"))
        self._hint(form, lambda: self.tr("Pieces and pages change place without flying."))

    def _language_names(self) -> dict[Any, str]:
        return dict([(None, self.tr("Follow the system")), *LANGUAGE_NAMES.items()])

    def _shares(self, shares: tuple[float, ...]) -> dict[Any, str]:
        return {share: self._label_of(share) for share in shares}

    def _label_of(self, share: float) -> str:
        return self.tr("{number}%").format(number=round(100 * share))

    def _group(self, column: QVBoxLayout, title: Text) -> QFormLayout:
        heading = plain_label()
        self._headings.append(heading)
        self._refreshing.connect(lambda: heading.setText(title()))
        column.addWidget(card := Card())
        form = QFormLayout(card)
        form.setContentsMargins(em(self), em(self, 0.8), em(self), em(self))
        form.setSpacing(em(self, 0.5))
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        form.addRow(heading)
        return form

    def _row(
        self, form: QFormLayout, setting: str, caption: Text, field: QWidget, show: Callable[[], None]
    ) -> None:
        label = QLabel()
        label.setBuddy(field)
        field.setObjectName(setting)
        form.addRow(label, field)

        def refresh() -> None:
            label.setText(caption())
            field.setAccessibleName(caption().replace("&", ""))
            show()

        self._controls[setting] = field
        self._refreshing.connect(refresh)

    def _choice(
        self, form: QFormLayout, setting: str, caption: Text, options: Callable[[], Mapping[Any, str]]
    ) -> None:
        box = QComboBox()
        box.activated.connect(lambda index: self._set(setting, box.itemData(index)))

        def show() -> None:
            now = self._value(setting)
            # The file may hold a share between those that we offer.
            offered = options() if now in options() else {**options(), now: self._label_of(now)}
            for index, (value, text) in enumerate(offered.items()):
                if index == box.count():
                    box.addItem(text)
                box.setItemText(index, text)
                box.setItemData(index, value)
            box.setCurrentIndex(list(offered).index(now))

        self._row(form, setting, caption, box, show)

    def _slider(self, form: QFormLayout, setting: str, caption: Text, least: int) -> None:
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setRange(least * _STEPS, _STEPS)
        slider.setPageStep(2)
        slider.setTracking(False)
        slider.valueChanged.connect(lambda steps: self._try_out(setting, steps / _STEPS))

        def show() -> None:
            with QSignalBlocker(slider):
                slider.setValue(round(self._value(setting) * _STEPS))

        self._row(form, setting, caption, slider, show)

    def _switch(self, form: QFormLayout, setting: str, caption: Text) -> None:
        box = QCheckBox()
        box.setObjectName(setting)
        box.clicked.connect(lambda: self._set(setting, box.isChecked()))
        form.addRow(box)

        def refresh() -> None:
            box.setText(caption())
            box.setChecked(bool(self._value(setting)))

        self._controls[setting] = box
        self._refreshing.connect(refresh)

    def _hint(self, form: QFormLayout, text: Text) -> None:
        """Explains the control above it, to a screen reader too."""
        control = next(reversed(self._controls.values()))
        label = quiet_label()
        label.setContentsMargins(0, 0, 0, em(self, 0.3))
        form.addRow(label)
        self._refreshing.connect(lambda: label.setText(text()))
        self._refreshing.connect(lambda: control.setAccessibleDescription(text()))

    def _value(self, setting: str) -> Any:
        return self._languages.choice if setting == "language" else getattr(self._preferences.value, setting)

    def _set(self, setting: str, value: Any) -> None:
        if setting == "language":
            self._languages.choose(value)
        else:
            self._preferences.update(**{setting: value})

    def _try_out(self, setting: str, value: float) -> None:
        self._set(setting, value)
        if setting == "volume":
            self._sounds.play("schattenwald/collect")
        else:
            self._speech.read(self.tr("This is how I sound."))

    def _restore_defaults(self) -> None:
        """All but the language: whoever cannot read the system's would be lost."""
        defaults = Settings()
        self._preferences.update(
            **{name: getattr(defaults, name) for name in self._controls if name != "language"}
        )
