"""Why a file cannot become a book."""

from rulespal_desktop.errors import UserError
from rulespal_desktop.i18n import translate

MOST_MEGABYTES = 200
MOST_PAGES = 2_000
MOST_CHARACTERS = MOST_PAGES * 5_000  # For formats without pages.
MOST_MARKUP_BYTES = 3 * MOST_CHARACTERS
MOST_ELEMENTS = 100_000
MOST_CELLS = 40_000
DEEPEST_HTML = 2_500
DEEPEST_MARKDOWN = 50

MISSING = translate("Import", "there is no such file.")
FOLDER = translate("Import", "it is not a file. Choose the rulebook itself.")
UNREADABLE = translate("Import", "it cannot be read ({cause}).")
EMPTY = translate("Import", "it is empty.")
NO_TEXT = translate("Import", "it is empty: there is no text in it.")
BLANK = translate("Import", "the PDF is empty or damaged: its pages hold no text.")
TOO_LARGE = translate("Import", "it is larger than the limit of {most} MB.").format(most=MOST_MEGABYTES)
TOO_LONG = translate("Import", "it is longer than the limit of 2,000 pages.")
TOO_MANY_ELEMENTS = translate("Import", "it has more than the limit of 100,000 elements.")
TOO_MANY_CELLS = translate("Import", "its tables have more than the limit of 40,000 cells.")
TOO_DEEP = translate("Import", "it is nested deeper than the limit of {most} levels.")
DAMAGED_DOCUMENT = translate(
    "Import", "the document is damaged. Open it in its own program and save it again."
)
ENCRYPTED = translate("Import", "it is encrypted. Save a copy without the password and import that.")
DAMAGED = translate("Import", "the PDF is damaged. Try downloading it again.")
NO_WORDS = translate("Import", "text recognition found no words in it. A sharper, brighter picture may help.")
PICTURE = translate("Import", "it is a kind of picture that cannot be read. Save it as JPEG or PNG first.")
DAMAGED_PICTURE = translate("Import", "the picture is damaged.")
TOO_MANY_PIXELS = translate("Import", "the picture is larger than the limit of 89 megapixels.")
OFFICE = translate(
    "Import", "it is an archive, or an office document of another kind. Save it as PDF, .docx or .odt first."
)
BINARY = translate("Import", "it is damaged, or not a text, Markdown, HTML or PDF file.")


class RefusalError(UserError):
    """Carries the cause alone; the caller names the file."""
