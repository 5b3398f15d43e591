"""The bookmark and the bonus page of a printed Schattenwald, kept by hand."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QRadioButton

from rulespal_desktop.i18n import translate
from rulespal_desktop.schattenwald.campaign.progress import Bookmark, Progress
from rulespal_desktop.schattenwald.pieces import Ingredient, Perk
from rulespal_desktop.schattenwald.record import Record
from rulespal_desktop.schattenwald.tabletop.set_up import CHAPTERS, next_chapter
from rulespal_desktop.ui.kit import art, dialogs
from rulespal_desktop.ui.kit.controls import Button, Card, em, quiet_label
from rulespal_desktop.ui.kit.layouts import Child, hbox, vbox
from rulespal_desktop.ui.kit.widgets import announce, plain_label
from rulespal_desktop.ui.schattenwald.helper.bonus_checklist import BonusChecklist
from rulespal_desktop.ui.schattenwald.helper.invitation import Invitation
from rulespal_desktop.ui.schattenwald.models.bonus_page import BonusPageModel
from rulespal_desktop.ui.services.container import Services
from rulespal_desktop.ui.services.helper_tab import ArtView, HelperTab, label_box, number_box, show_number
from rulespal_desktop.ui.services.launch import RuleLink


class ProgressTab(HelperTab):
    title = translate("TableHelperScreen", "Bookmark and bonus page")
    icon = "schattenwald/pieces/bookmark-green"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._cards, self._invitation = (self._bookmark_card(), self._bonus_card()), Invitation(services)
        vbox(self._cards[0], (self._cards[1], 1), (self._invitation, 2), on=self, spacing=em(self, 0.7))
        self.retranslate()

    @property
    def _progress(self) -> Progress:
        return self.services.profiles.record(Record).progress

    def help_link(self) -> RuleLink:
        return RuleLink("schattenwald", "the-bonus" if self.grid.hasFocus() else "playing-another-time")

    def retranslate(self) -> None:
        self._bookmark_heading.setText(self.tr("Bookmark"))
        label_box(self._chapter_label, self.chapter, self.tr("Chapter last played"))
        self.chapter.setSpecialValueText(self.tr("none yet"))
        self.green.setText(self.tr("Green: won"))
        self.red.setText(self.tr("Red: lost"))
        self._bonus_heading.setText(self.tr("Bonus page"))
        self._hint.setText(self.tr("Click an ingredient to mark it, and again to take the mark back."))
        self.grid.setAccessibleName(self.tr("Bonus page"))
        self._marks.retranslate()
        self._print.set_caption(self.tr("Print…"), self.tr("Print the bonus page"))
        self.refresh()

    def refresh(self) -> None:
        by_hand = self.services.profiles.current.kind == "printed"
        self._invitation.setVisible(not by_hand)
        for card in self._cards:
            card.setVisible(by_hand)
        bookmark, page = self._progress.bookmark, self._progress.bonus_page
        show_number(self.chapter, bookmark.chapter if bookmark else 0)
        (self.red if bookmark and not bookmark.won else self.green).setChecked(True)
        for side in (self.green, self.red):
            side.setEnabled(bookmark is not None)
        self.outlook.setText(self._outlook())
        self._marks.show_progress(self._progress)
        opened, sealed = self.tr("Bonus envelope {number}: open"), self.tr("Bonus envelope {number}: sealed")
        for number, (picture, label) in enumerate(self._envelopes, 1):
            is_open = number <= len(page.perks)
            picture.show_art("schattenwald/pieces/" + ("envelope-open" if is_open else "bonus-envelope"))
            label.setText((opened if is_open else sealed).format(number=number))

    def _outlook(self) -> str:
        bookmark, number = self._progress.bookmark, next_chapter(self._progress)
        if number is None:
            return self.tr("All chapters won!")
        again = bookmark and not bookmark.won
        return (
            self.tr("Next: chapter {number} again") if again else self.tr("Next: chapter {number}")
        ).format(number=number)

    def _bookmark_card(self) -> Card:
        self._bookmark_heading, self.outlook = self.heading(1.4), self.heading(1.2)
        self._chapter_label = plain_label()
        self.chapter = number_box(0, CHAPTERS, "chapter")
        self.chapter.valueChanged.connect(self._move_bookmark)
        self.green, self.red = QRadioButton(), QRadioButton()
        controls = hbox(self._chapter_label, self.chapter, spacing=em(self, 0.9))
        for side, name in ((self.green, "green"), (self.red, "red")):
            side.setObjectName(f"bookmark-{name}")
            side.setIcon(art.icon(f"schattenwald/pieces/bookmark-{name}"))
            side.setIconSize(QSize(em(self, 2.4), em(self, 2.4)))
            side.clicked.connect(self._move_bookmark)
            controls.addWidget(side)
        controls.addStretch()
        top = hbox((self._bookmark_heading, 1), self.outlook)
        return self._card(top, controls)

    def _bonus_card(self) -> Card:
        self._bonus_heading, self._hint = self.heading(1.4), quiet_label()
        self._print = Button("print-bonus-page")
        self._print.clicked.connect(lambda: self.services.navigator.print_bonus_page())
        self._marks = BonusPageModel(self._progress, self)
        self.grid = BonusChecklist(self._marks)
        self.grid.toggled.connect(self._toggle_mark)
        self._envelopes = [(ArtView(2.8), plain_label(wrap=True)) for _ in Perk]
        top = hbox(self._bonus_heading, (self._hint, 1), self._print, spacing=em(self))
        top.setAlignment(self._hint, Qt.AlignmentFlag.AlignVCenter)
        bottom = hbox(*(part for picture, label in self._envelopes for part in (picture, (label, 1))))
        return self._card(top, (self.grid, 1), bottom)

    def _card(self, *content: Child) -> Card:
        card = Card()
        vbox(*content, on=card, margins=(em(self), em(self, 0.6), em(self), em(self, 0.6)))
        return card

    def _move_bookmark(self) -> None:
        number = self.chapter.value()
        self._store(
            self._progress.with_bookmark(Bookmark(number, self.green.isChecked()) if number else None)
        )
        announce(self, self.outlook.text())

    def _toggle_mark(self, section: int, name: str) -> None:
        before, ingredient = self._progress.bonus_page, Ingredient(name)
        self._store(self._progress.with_mark(section, ingredient, not before.is_marked(section, ingredient)))
        opened = len(self._progress.bonus_page.perks)
        if opened > len(before.perks):
            self.services.sounds.play("schattenwald/envelope")
            news = self.tr("Section {section} is full. Open bonus envelope {number}!")
            box = dialogs.tell(self, news.format(section=section + 1, number=opened))
            side = QSize(em(self, 5), em(self, 5))
            box.setIconPixmap(art.pixmap("schattenwald/pieces/envelope-open", side, self.devicePixelRatioF()))
        else:
            self.services.sounds.play("schattenwald/mark")

    def _store(self, progress: Progress) -> None:
        profiles = self.services.profiles
        profiles.keep(profiles.record(Record).with_progress(progress))
