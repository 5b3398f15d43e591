"""The guide to the app is a bundled book. It has a chapter for each game, under the game's id."""

from rulespal_desktop.rulebook.document import Book

GUIDE = "guide"
# Version 1 gave that id to an imported book called "Guide". It keeps it, and ours steps aside.
GUIDE_ASIDE = "rulespal--guide"


def bundled_name(book_id: str) -> str:
    """What a bundled book's folder and cover are called."""
    return GUIDE if book_id == GUIDE_ASIDE else book_id


def chapters(guide: Book, chapter_ids: set[str]) -> frozenset[str]:
    """The ids of these top sections, and of all the sections within them."""
    found, top = set(), ""
    for section in guide.edition("en").sections:
        top = section.id if section.level == 1 else top
        if top in chapter_ids:
            found.add(section.id)
    return frozenset(found)
