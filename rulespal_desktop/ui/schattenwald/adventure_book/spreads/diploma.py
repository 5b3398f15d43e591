"""The diploma after the last chapter of a rank."""

from PySide6.QtCore import QLocale

from rulespal_desktop.schattenwald.campaign.pack import Chapter, Rank
from rulespal_desktop.ui.kit.language import say, short_name
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import Spread
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import BookButton, MainButton
from rulespal_desktop.ui.schattenwald.models.adventure import Adventure
from rulespal_desktop.ui.schattenwald.models.pages import CONTENTS, Kind, Page
from rulespal_desktop.ui.schattenwald.printouts.diploma import Diploma
from rulespal_desktop.ui.schattenwald.theme import Metrics
from rulespal_desktop.ui.services.container import Services


class DiplomaSpread(Spread):
    def __init__(self, adventure: Adventure, services: Services, metrics: Metrics, chapter: Chapter) -> None:
        super().__init__(adventure, services, metrics)
        self._rank = chapter.rank
        following = adventure.pack.after(chapter)
        onward = Page(Kind.CHAPTER, following.number) if following else CONTENTS
        outlook = (
            self.tr("Hang it on the fridge! But do not put your hats away: the story is not over yet.")
            if following
            else self.tr(
                "The story is told. From now on you can play any chapter again, and fill your bonus page."
            )
        )
        self.left.write(
            elements.title_block(
                metrics, say(adventure.pack.title), self.tr("Well done!") if following else self.tr("The end")
            ),
            elements.Illustration(metrics, pictures.ending(True, chapter)),
            elements.prose(metrics, outlook, 18, centred=True),
            None,
        )
        self.right.write(self._certificate())
        self.right.write_foot(
            elements.row(
                metrics.px(4),
                BookButton(metrics, "print", self.tr("Print…"), self._print, pictures.tool("print")),
                MainButton(metrics, self.tr("Turn the page"), lambda: self.turn_to(onward)),
            )
        )

    def _certificate(self) -> elements.PaperSlip:
        metrics, adventure = self.metrics, self.adventure
        names = [short_name(occupant.name) for occupant in adventure.occupants()]
        degree = self.tr("Sorcerers") if self._rank is Rank.APPRENTICE else self.tr("Masters of Magic")
        portraits = (elements.BookPicture(each.picture, metrics.px(60)) for each in adventure.occupants())
        inside = elements.column(
            metrics.px(8),
            None,
            elements.title_block(metrics, self.tr("The Schattenwald School of Magic"), self.tr("Diploma")),
            elements.row(metrics.px(6), None, *portraits, None),
            elements.label(QLocale().createSeparatedList(names), metrics.font(19), metrics.ink, centred=True),
            elements.label(degree, metrics.font(28, bold=True), metrics.green, centred=True),
            elements.prose(metrics, say(adventure.pack.diplomas[self._rank]), 16, centred=True),
            elements.Illustration(metrics, pictures.OWL, most=90),
            None,
        )
        frame = elements.PaperSlip(metrics, inside, metrics.accent)
        inside.setContentsMargins(metrics.px(24), metrics.px(10), metrics.px(24), metrics.px(10))
        return elements.PaperSlip(metrics, elements.column(0, frame))

    def _print(self) -> None:
        self.services.navigator.show_print_preview(Diploma(self.services.profiles.checked(), self._rank))
