import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QColor, QTextCursor, QTextDocument
from support.reading import open_reader, settle

from rulespal_desktop.i18n import LANGUAGES
from rulespal_desktop.resources import resource_path
from rulespal_desktop.rulebook.markdown import parse_markdown
from rulespal_desktop.storage.books.library import Library
from rulespal_desktop.ui.shell import theme
from rulespal_desktop.ui.typeset.manuscript import printable
from rulespal_desktop.ui.typeset.style import inks_of


def contrast(first, second):
    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def between(document, start, end):
    cursor = QTextCursor(document)
    cursor.setPosition(start)
    cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
    return cursor.selectedText()


def set_in_type(markdown):
    return printable(parse_markdown(markdown, "en"), 400)


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK, theme.STARK_LIGHT, theme.STARK_DARK])
def test_text_links_and_highlights_reach_4_5_to_1(qapp, colours):
    inks = inks_of(theme.palette_of(colours))
    tints = inks.plain, inks.note, inks.important, inks.tip
    grounds = colours.base, colours.window, *(tint.ground for tint in tints)
    pairs = [(ink, ground) for ink in (inks.text, inks.quiet, inks.link) for ground in grounds]
    pairs += [(tint.label, tint.ground) for tint in tints]
    pairs += [(inks.on_match, inks.match), (inks.on_match, inks.current_match)]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("book_id", ["schattenwald", "koettel-alarm"])
def test_every_line_of_a_bundled_book_is_where_a_highlight_looks_for_it(fonts, tmp_path, book_id, language):
    manuscript = printable(Library(tmp_path).book(book_id).edition(language), 450)
    assert manuscript.document.size().width() == pytest.approx(450, abs=1)
    for one in manuscript.sections:
        for line in one.section.lines:
            cell = line.text.partition(" | ")[0]
            assert between(manuscript.document, *one.text_range(line.start, line.start + len(cell))) == cell


def test_a_highlight_lands_right_after_emoji_icons_and_in_a_table(fonts):
    manuscript = set_in_type(
        "# T\n## 🎲 Dice\n🎲🎲 ![](art:app-icon) a **bold** six\n\n| x | 🎲 |\n|-|-|\n| | seven |"
    )
    (one,) = manuscript.sections
    for word in ("bold six", "seven"):
        start = one.section.text.index(word)
        assert between(manuscript.document, *one.text_range(start, start + len(word))) == word
    assert between(manuscript.document, *one.title_range(2, 6)) == "Dice"


def test_markup_stays_text_and_the_page_loads_no_file(fonts):
    manuscript = set_in_type('# T\n## <b>A</b>\n<img src="x.png">')
    assert '<b>A</b>\n<img src="x.png">' in manuscript.document.toPlainText()
    own_file = QUrl.fromLocalFile(resource_path("art", "app-icon.svg"))
    assert manuscript.document.resource(QTextDocument.ResourceType.ImageResource, own_file).width() == 1


def test_only_our_own_notes_are_labelled_as_ours(fonts):
    text = set_in_type("# T\n## A\n> [!NOTE]\n> Ours.\n\n> [!IMPORTANT]\n> Theirs.").document.toPlainText()
    assert text.count("not in the printed rules") == 1
    assert "not in the printed rules\nOurs." in text


@pytest.mark.parametrize("book_id", ["koettel-alarm", "schattenwald"])
def test_no_width_brings_a_horizontal_scroll_bar(window, book_id):
    page = open_reader(window, book_id).rulebook.page
    for width in (901, 1280, 1281, 1601):
        window.resize(width, 720)
        settle()
        assert page.document().size().width() <= page.viewport().width()
        assert page.horizontalScrollBar().maximum() == 0
