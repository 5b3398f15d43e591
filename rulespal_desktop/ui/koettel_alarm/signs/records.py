"""Each person's records, as a table."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from rulespal_desktop.i18n import Phrase
from rulespal_desktop.ui.kit.language import say, short_name
from rulespal_desktop.ui.koettel_alarm.models.records import KINDS, values
from rulespal_desktop.ui.koettel_alarm.paints import picture
from rulespal_desktop.ui.koettel_alarm.signs.controls import Pictures, Step, WoodButton, label
from rulespal_desktop.ui.koettel_alarm.signs.sign import ChoiceSign
from rulespal_desktop.ui.services.profiles import Profiles


class RecordsSign(ChoiceSign):
    """The last row is of all together, and also holds what was played before records went by person."""

    def __init__(self, profiles: Profiles, back: Step) -> None:
        super().__init__(profiles, WoodButton("back", "back", back))
        known = (person for person in profiles.current.people if any(values(self.record, person.id)))
        self._people = (*known, None)
        self._headings = [label(wrap=True) for _ in KINDS]
        self._rows = [[label("strong"), *(label("cell") for _ in KINDS)] for _ in self._people]
        table = QGridLayout()
        for column, (kind, heading) in enumerate(zip(KINDS, self._headings, strict=True), 2):
            table.addWidget(Pictures(2.6, picture(f"icons/{kind.icon}")), 0, column)
            table.addWidget(heading, 1, column, Qt.AlignmentFlag.AlignTop)
            table.setColumnStretch(column, 1)
        for row, (person, cells) in enumerate(zip(self._people, self._rows, strict=True), 2):
            table.addWidget(Pictures(1.9, person.picture if person else picture("icons/home")), row, 0)
            for column, cell in enumerate(cells, 1):
                table.addWidget(cell, row, column)
        self.body.addLayout(table)
        self.add_buttons(self.back)
        self.retranslate()

    def retranslate(self) -> None:
        super().retranslate()
        self.set_title(self.tr("Records"))
        for kind, heading in zip(KINDS, self._headings, strict=True):
            heading.setText(say(kind.heading))
        for person, (name, *cells) in zip(self._people, self._rows, strict=True):
            name.setText(
                short_name(say(self.profiles.current.name_of(person)), 14) if person else self.tr("Everyone")
            )
            for kind, cell, value in zip(
                KINDS, cells, values(self.record, person.id if person else None), strict=True
            ):
                cell.setText(
                    "–" if value is None else say(value) if isinstance(value, Phrase) else str(value)
                )
                cell.setAccessibleName(f"{name.text()}, {say(kind.heading)}: {cell.text()}")
