"""The diploma after the last chapter of a rank."""

from PySide6.QtCore import QLocale

from rulespal_desktop.schattenwald.campaign.pack import Chapter, Rank
from rulespal_desktop.ui.kit.language import say
from rulespal_desktop.ui.schattenwald import pictures
from rulespal_desktop.ui.schattenwald.adventure_book.spreads.spread import Spread
from rulespal_desktop.ui.schattenwald.adventure_book.widgets import elements
from rulespal_desktop.ui.schattenwald.adventure_book.widgets.controls import BookButton, MainButton
from rulespal_desktop.ui.schattenwald.models.adventure import Adventure
from rulespal_desktop.ui.schattenwald.models.pages import CONTENTS, Kind, Page
from rulespal_desktop.ui.schattenwald.theme import Metrics
from rulespal_desktop.ui.services.container import Services


class DiplomaSpread(Spread):
    def __init__(self, adventure: Adventure, services: Services, look: Metrics, chapter: Chapter) -> None:
        super().__init__(adventure, services, look)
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
                look, say(adventure.pack.title), self.tr("Well done!") if following else self.tr("The end")
            ),
            elements.Illustration(look, pictures.vignette(chapter)),
            elements.prose(look, outlook, 18, centred=True),
            None,
        )
        self.right.write(self._certificate())
        self.right.write_foot(
            elements.row(
                look.px(4),
                BookButton(look, "print", self.tr("Print…"), self._print),
                MainButton(look, self.tr("Turn the page"), lambda: self.turn_to(onward)),
            )
        )

    def _certificate(self) -> elements.PaperSlip:
        look, adventure = self.look, self.adventure
        names = list(map(elements.short_name, adventure.profiles.seat_names(adventure.team.seats)))
        degree = self.tr("Sorcerers") if self._rank is Rank.APPRENTICE else self.tr("Masters of Magic")
        portraits = (elements.BookPicture(pictures.portrait(seat), look.px(84)) for seat in range(len(names)))
        inside = elements.column(
            look.px(8),
            None,
            elements.title_block(look, self.tr("The Schattenwald School of Magic"), self.tr("Diploma")),
            elements.row(look.px(6), None, *portraits, None),
            elements.label(QLocale().createSeparatedList(names), look.font(19), look.ink, centred=True),
            elements.label(degree, look.font(34, bold=True), look.green, centred=True),
            elements.prose(look, say(adventure.pack.diplomas[self._rank]), centred=True),
            None,
            elements.row(0, None, elements.BookPicture(pictures.OWL, look.px(76)), None),
            None,
        )
        frame = elements.PaperSlip(look, inside, look.accent)
        inside.setContentsMargins(look.px(24), look.px(10), look.px(24), look.px(10))
        return elements.PaperSlip(look, elements.column(0, frame))

    def _print(self) -> None:
        from rulespal_desktop.ui.printing.preview import print_diploma

        print_diploma(self.services, self.window(), self._rank)
