"""The stars of the farm trail, and each person's records as a table."""

from typing import Final

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from rulespal_desktop.i18n import Phrase
from rulespal_desktop.koettel_alarm.pieces import MEADOWS
from rulespal_desktop.koettel_alarm.terrain import terrain_of
from rulespal_desktop.koettel_alarm.trail import STARS_A_MEADOW, Progress
from rulespal_desktop.ui.kit.language import say, short_name
from rulespal_desktop.ui.kit.layouts import hbox, vbox
from rulespal_desktop.ui.kit.tooltips import plain_tooltip
from rulespal_desktop.ui.kit.trail.stars import STAR, StarRow
from rulespal_desktop.ui.kit.widgets import Retranslating
from rulespal_desktop.ui.koettel_alarm.models.records import KINDS, kinds_shown, values
from rulespal_desktop.ui.koettel_alarm.paints import picture
from rulespal_desktop.ui.koettel_alarm.signs.controls import Pictures, Step, WoodButton, label
from rulespal_desktop.ui.koettel_alarm.signs.sign import ChoiceSign
from rulespal_desktop.ui.services.profiles import Profiles

# A table with more columns leaves the meadows no room in the smallest window.
_COLUMNS_BESIDE_MEADOWS: Final = 3
_MEADOWS_IN_A_ROW: Final = 4


class _ClearedMeadows(Retranslating, QWidget):
    """Each one's animal over its stars."""

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        cleared = [number for number in range(1, MEADOWS + 1) if progress.of(number).stars]
        self._animals = {each: Pictures(3.2, picture(f"mascots/{terrain_of(each).id}")) for each in cleared}
        grid = QGridLayout(self)
        grid.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for place, (number, animal) in enumerate(self._animals.items()):
            cell = vbox(animal, StarRow(1.1, progress.of(number).stars), margins=0)
            row, column = divmod(place, _MEADOWS_IN_A_ROW)
            grid.addLayout(cell, row, column)
        self.retranslate()

    def retranslate(self) -> None:
        for number, animal in self._animals.items():
            name = say(terrain_of(number).name)
            animal.setAccessibleName(name)
            animal.setToolTip(plain_tooltip(name))


class RecordsSign(ChoiceSign):
    """The last row is of all together, and also holds what was played before records went by person."""

    def __init__(self, profiles: Profiles, back: Step) -> None:
        super().__init__(profiles, WoodButton("back", "back", back))
        known = (person for person in profiles.current.people if any(values(self.record, person.id)))
        self._people = (*known, None)
        self._kinds = kinds_shown(self.record)
        self._headings = [label(wrap=True) for _ in self._kinds]
        self._rows = [[label("strong"), *(label("cell") for _ in self._kinds)] for _ in self._people]
        table = QGridLayout()
        for column, (kind, heading) in enumerate(zip(self._kinds, self._headings, strict=True), 2):
            table.addWidget(Pictures(2.6, picture(f"icons/{kind.icon}")), 0, column)
            table.addWidget(heading, 1, column, Qt.AlignmentFlag.AlignTop)
            table.setColumnStretch(column, 1)
        for row, (person, cells) in enumerate(zip(self._people, self._rows, strict=True), 2):
            table.addWidget(Pictures(1.9, person.picture if person else picture("icons/home")), row, 0)
            for column, cell in enumerate(cells, 1):
                table.addWidget(cell, row, column)
        # The stars are the whole profile's, so they stand in no one's row.
        trail, self._stars = self.record.trail, label("strong")
        table.addWidget(Pictures(2.6, STAR), 0, 0, 1, 2)
        table.addWidget(self._stars, 1, 0, 1, 2, Qt.AlignmentFlag.AlignTop)
        roomy = trail.stars and len(self._kinds) <= _COLUMNS_BESIDE_MEADOWS
        self.body.addLayout(hbox(*([_ClearedMeadows(trail)] if roomy else []), table))
        self.add_buttons(self.back)
        self.retranslate()

    def retranslate(self) -> None:
        super().retranslate()
        self.set_title(self.tr("Records"))
        stars, most = self.record.trail.stars, STARS_A_MEADOW * MEADOWS
        self._stars.setText(f"{stars} / {most}")
        self._stars.setAccessibleName(self.tr("{stars} of {most} stars").format(stars=stars, most=most))
        for kind, heading in zip(self._kinds, self._headings, strict=True):
            heading.setText(say(kind.heading))
        for person, (name, *cells) in zip(self._people, self._rows, strict=True):
            name.setText(
                short_name(say(self.profiles.current.name_of(person)), 14) if person else self.tr("Everyone")
            )
            held = dict(zip(KINDS, values(self.record, person.id if person else None), strict=True))
            for kind, cell in zip(self._kinds, cells, strict=True):
                value = held[kind]
                cell.setText(
                    "–" if value is None else say(value) if isinstance(value, Phrase) else str(value)
                )
                cell.setAccessibleName(f"{name.text()}, {say(kind.heading)}: {cell.text()}")
