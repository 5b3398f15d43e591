"""The score pad for a printed Köttel-Alarm: droppings left go in, tokens and the winner come out."""

from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtCore import QRegularExpression, QSize, Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QWidget

from rulespal_desktop.i18n import translate
from rulespal_desktop.koettel_alarm.names import COLOUR_NAMES
from rulespal_desktop.koettel_alarm.pieces import COLOURS, MAX_SEATS, MIN_SEATS, PER_COLOUR, ROUNDS
from rulespal_desktop.koettel_alarm.record import Record
from rulespal_desktop.koettel_alarm.score_pad import ScorePad, payout_table
from rulespal_desktop.storage.people import MAX_NAME_LENGTH
from rulespal_desktop.storage.profile import tidy_name
from rulespal_desktop.ui.kit import art, dialogs
from rulespal_desktop.ui.kit.controls import Button, Card, em, quiet_label
from rulespal_desktop.ui.kit.language import say, short_name
from rulespal_desktop.ui.kit.layouts import hbox, vbox
from rulespal_desktop.ui.kit.widgets import announce, plain_label
from rulespal_desktop.ui.koettel_alarm.printouts.score_sheet import ScoreSheet
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.helper_tab import ArtView, HelperTab, label_box, number_box, show_number
from rulespal_desktop.ui.services.launch import RuleLink

_COUNT = QRegularExpression("|".join(map(str, range(PER_COLOUR + 1))) + "|")
_LONGEST_SHOWN_NAME = 31


class _Seat:
    """One player's line on the pad."""

    def __init__(self, tab: "ScoreTab", seat: int) -> None:
        self.colour, self.name = QComboBox(), QLineEdit(maxLength=MAX_NAME_LENGTH)
        self.counts = [QLineEdit() for _ in range(ROUNDS)]
        self.tokens = [tab.heading(1.2, bold=False) for _ in range(ROUNDS)]
        self.total, self.crown = tab.heading(2), ArtView(2.6)
        self.colour.setIconSize(QSize(em(tab, 1.8), em(tab, 1.8)))
        self.colour.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for colour in COLOURS:
            self.colour.addItem(art.icon(f"koettel-alarm/droppings/{colour}"), "")
        self.colour.activated.connect(lambda index: tab.store(tab.pad.with_colour(seat, COLOURS[index])))
        self.name.textEdited.connect(lambda text: tab.store(tab.pad.with_name(seat, tidy_name(text))))
        for index, count in enumerate(self.counts):
            count.setObjectName(f"left-{seat}-{index}")
            count.setValidator(QRegularExpressionValidator(_COUNT, count))
            count.setAlignment(Qt.AlignmentFlag.AlignCenter)
            count.setPlaceholderText(f"0–{PER_COLOUR}")
            count.setMaximumWidth(em(tab, 6))
            count.textEdited.connect(
                lambda text, index=index: tab.store(
                    tab.pad.with_left(seat, index, int(text) if text else None)
                )
            )
        for field in (self.colour, self.name, *self.counts):
            field.setMinimumHeight(em(tab, 2.8))
        self.total.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.extras: list[QWidget] = [*self.tokens, self.crown]
        rounds = (widget for pair in zip(self.counts, self.tokens, strict=True) for widget in pair)
        self.widgets: list[QWidget] = [self.colour, self.name, *rounds, self.total, self.crown]


class ScoreTab(HelperTab):
    title = translate("TableHelperScreen", "Scores")
    icon = "koettel-alarm/token"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._seats_label, self._payout = plain_label(), quiet_label()
        self.seats = number_box(MIN_SEATS, MAX_SEATS, "koettel-seats")
        self.seats.valueChanged.connect(lambda seats: self.store(self.pad.with_seats(seats)))
        self.clear = Button("new-game")
        self.clear.clicked.connect(self._ask_to_clear)
        self.result = self.heading(2, wrap=True)
        top = hbox(self._seats_label, self.seats, (self._payout, 1), self.clear, spacing=em(self))
        dogs, goat = ArtView(4, "koettel-alarm/figures/dogs"), ArtView(4, "koettel-alarm/figures/goat")
        bottom = hbox((dogs, 1), (self.result, 3), (goat, 1), spacing=em(self, 2))
        self.result.setAlignment(Qt.AlignmentFlag.AlignCenter)
        vbox(self.folding(top), self._card(), (self.folding(bottom), 1), on=self, spacing=em(self, 0.7))
        self.retranslate()

    @property
    def pad(self) -> ScorePad:
        return self.services.profiles.record(Record).score_pad

    @property
    def named_pad(self) -> ScorePad:
        """With the profile's names for those who typed none."""
        pad = self.pad
        for seat, name in enumerate(self.services.profiles.seat_names(len(pad.rows))):
            pad = pad.with_name(seat, pad.rows[seat].name or name)
        return pad

    def store(self, pad: ScorePad) -> None:
        before = self.result.text()
        profiles = self.services.profiles
        profiles.keep(replace(profiles.record(Record), score_pad=pad))
        if self.result.text() != before:
            announce(self, self.result.text())

    def printout(self) -> ScoreSheet:
        return ScoreSheet(self.named_pad)

    def help_link(self) -> RuleLink:
        return RuleLink("koettel-alarm", "end-of-a-round")

    def set_narrow(self, narrow: bool) -> None:
        super().set_narrow(narrow)
        for label in self._round_headings:
            label.setWordWrap(narrow)
        self.refresh()

    def retranslate(self) -> None:
        label_box(self._seats_label, self.seats, self.tr("Players"))
        self.clear.set_caption(self.tr("New game"))
        prizes = (
            self.tr("{left} left: %n token(s)", "", tokens).format(left=left)
            for left, tokens in payout_table()
        )
        self._payout.setText("   ·   ".join(prizes))
        for number, label in enumerate(self._round_headings, 1):
            label.setText(self.tr("Left after round {number}").format(number=number))
        self._total_heading.setText(self.tr("Total"))
        for line in self.lines:
            for index, colour in enumerate(COLOURS):
                line.colour.setItemText(index, say(COLOUR_NAMES[colour]))
        self.refresh()

    def refresh(self) -> None:
        pad = self.named_pad
        show_number(self.seats, len(pad.rows))
        self.clear.setEnabled(not pad.is_blank)
        self.result.setText(self._result(pad))
        for seat, line in enumerate(self.lines):
            for widget in line.widgets:
                widget.setVisible(seat < len(pad.rows) and not (self.narrow and widget in line.extras))
            if seat < len(pad.rows):
                self._show_line(line, pad, seat)

    def _show_line(self, line: _Seat, pad: ScorePad, seat: int) -> None:
        row, typed = pad.rows[seat], self.pad.rows[seat].name
        line.colour.setCurrentIndex(COLOURS.index(row.colour))
        line.colour.setAccessibleName(self.tr("Colour of {name}").format(name=row.name))
        line.name.setPlaceholderText(row.name)
        line.name.setAccessibleName(self.tr("Name of player {number}").format(number=seat + 1))
        if tidy_name(line.name.text()) != typed:
            line.name.setText(typed)
        for index, (left, tokens) in enumerate(zip(row.left, row.tokens, strict=True)):
            if line.counts[index].text() != (text := "" if left is None else str(left)):
                line.counts[index].setText(text)
            line.counts[index].setAccessibleName(f"{row.name}: {self._round_headings[index].text()}")
            line.tokens[index].setText("" if tokens is None else self.tr("%n token(s)", "", tokens))
        line.total.setText(str(row.total))
        line.crown.show_art("koettel-alarm/signs/crown" if seat in pad.winners else "")

    def _result(self, pad: ScorePad) -> str:
        if pad.doubtful_rounds:
            doubt = self.tr("Count round {number} again: it ends only when somebody has 0 left.")
            return doubt.format(number=pad.doubtful_rounds[0] + 1)
        names = [short_name(pad.rows[seat].name, _LONGEST_SHOWN_NAME) for seat in pad.winners]
        if len(names) > 1:
            return self.tr("{names} and {last} share the win!").format(
                names=", ".join(names[:-1]), last=names[-1]
            )
        if names:
            return self.tr("{name} wins!").format(name=names[0])
        if pad.is_counted(0):
            return self.tr("On to round 2!")
        return self.tr("Type in how many droppings each of you has left.")

    def _card(self) -> Card:
        self._round_headings = [self.heading(1.1) for _ in range(ROUNDS)]
        self._total_heading = self.heading(1.1)
        self.lines = [_Seat(self, seat) for seat in range(MAX_SEATS)]
        grid = QGridLayout(card := Card())
        grid.setContentsMargins(*[em(self)] * 4)
        grid.setSpacing(em(self, 0.8))
        grid.setColumnStretch(1, 3)
        for index, label in enumerate(self._round_headings):
            grid.addWidget(label, 0, 2 + 2 * index, 1, 2)
            grid.setColumnStretch(3 + 2 * index, 2)
        grid.addWidget(self._total_heading, 0, 2 + 2 * ROUNDS)
        for row, line in enumerate(self.lines, 1):
            for column, widget in enumerate(line.widgets):
                grid.addWidget(widget, row, column)
        # A round's counts are typed one after another, down its column.
        fields = [field for line in self.lines for field in (line.colour, line.name)]
        fields += [line.counts[index] for index in range(ROUNDS) for line in self.lines]
        for first, second in pairwise(fields):
            QWidget.setTabOrder(first, second)
        return card

    def _ask_to_clear(self) -> None:
        if self.pad.winners:
            self.store(self.pad.cleared())
        else:
            question = self.tr("This game is not over yet. Wipe its scores?")
            dialogs.confirm(self, question, self.tr("Wipe"), lambda: self.store(self.pad.cleared()))
