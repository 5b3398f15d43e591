"""The one kind of error that is the user's to read."""

from rulespal_desktop.i18n import Phrase


class UserError(Exception):
    """Something that the user can put right. The window and the command line show `phrase` as it is."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase

    def __str__(self) -> str:
        return self.phrase.to("en")
