"""What a screen may ask of the shell."""

from typing import Protocol

from rulespal_desktop.i18n import Phrase
from rulespal_desktop.ui.services.launch import PlayRequest, RuleLink
from rulespal_desktop.ui.services.printout import Printout


class Navigator(Protocol):
    def show_library(self) -> None: ...

    def play(self, game: str, request: PlayRequest | None = None) -> None: ...

    def read(self, link: RuleLink) -> None:
        """Open the reader as a screen."""

    def show_rule(self, link: RuleLink) -> None:
        """Slide the rulebook in beside the current screen."""

    def show_print_preview(self, printout: Printout) -> None: ...

    def print_bonus_page(self) -> None: ...

    def show_table_helper(self) -> None:
        """Open the table helper for the printed games."""

    def notify(self, text: Phrase) -> None:
        """Say something in a strip above the screen, which stays until the player closes it."""
