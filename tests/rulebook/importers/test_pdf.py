import pytest
from support.imports import outline, read
from support.pdfs import FI_LIGATURE, PICTURE, lines, pdf, prose, text

from rulespal_desktop.errors import UserError
from rulespal_desktop.rulebook.document import Listing, Table, cautions

FILLER = "Each player takes a snail and puts it on the leaf, where it waits for the race to begin. " * 3


def test_headings_and_their_depth_come_from_the_size_of_the_type(tmp_path):
    page = (
        text(50, 800, "Snail Race", 28)
        + text(50, 760, "1  Setup", 16)
        + prose(50, 740, FILLER)
        + text(50, 680, "The Leaf", 10, bold=True)
        + prose(50, 665, FILLER)
        + text(50, 600, "2  Winning", 16)
        + prose(50, 580, FILLER)
    )
    edition = read(tmp_path, "a.pdf", pdf(page))
    assert edition.title == "Snail Race"
    assert outline(edition) == [(1, "Setup"), (2, "The Leaf"), (1, "Winning")]
    assert edition.sections[2].heading == "2 Winning"
    assert edition.sections[0].text == FILLER.strip()


def test_an_outline_names_the_headings_even_if_all_type_looks_alike(tmp_path):
    first = lines(50, 780, "Setup") + prose(50, 760, FILLER) + lines(50, 700, "Leaves", "Lay out three.")
    entries = [(0, "Setup", 0), (1, "Leaves", 0), (0, "Only in the outline", 1)]
    edition = read(tmp_path, "a.pdf", pdf(first, prose(50, 780, FILLER), outline=entries, title="Snails"))
    assert edition.title == "Snails"
    assert outline(edition) == [(1, "Setup"), (2, "Leaves"), (1, "Only in the outline")]
    assert edition.sections[1].text == "Lay out three."


def test_a_heading_may_break_across_lines_and_run_into_its_text(tmp_path):
    page = (
        text(50, 780, "Aim Of", 16)
        + text(50, 762, "The Race:", 16)
        + text(130, 762, "Be the last to arrive.")
        + text(50, 720, "Setup:", 16)
        + prose(50, 700, FILLER)
    )
    edition = read(tmp_path, "a.pdf", pdf(page))
    assert (edition.sections[0].title, edition.sections[0].text) == (
        "Aim Of The Race",
        "Be the last to arrive.",
    )


@pytest.mark.parametrize("columns", [2, 3])
def test_columns_are_read_one_after_another_whatever_the_order_in_the_file(tmp_path, columns):
    rows = [[f"column {column} has a line number {row} and" for row in range(6)] for column in range(columns)]
    across = "".join(text(40 + 175 * c, 740 - 12 * r, rows[c][r]) for r in range(6) for c in range(columns))
    page = text(40, 790, "A Title That Spans The Whole Width Of The Page", 20) + across
    page += text(40, 640, "Below", 14) + prose(40, 620, FILLER, 110)
    edition = read(tmp_path, "a.pdf", pdf(page))
    assert edition.sections[0].text == " ".join(line for column in rows for line in column)
    assert edition.sections[1].title == "Below"


def test_cut_words_are_mended_but_real_hyphens_stay(tmp_path):
    page = lines(
        50,
        780,
        "Every face-down card lies on the table until all players have chosen their ingre-",
        "dients, and then the youngest player turns up the first card that is still face-",
        "down. In German this is the side that is known to everybody as the Vorder-",
        "und Rückseite, and the player who is holding it has to pay the so-called Bonus-",
        "Strafe.",
    )
    body = read(tmp_path, "a.pdf", pdf(page)).sections[0].text
    for words in ("their ingredients,", "still face-down.", "Vorder- und Rückseite", "Bonus-Strafe"):
        assert words in body


def test_ligatures_and_separately_printed_umlauts_become_letters(tmp_path):
    page = (
        text(50, 780, f"Wurfel {FI_LIGATURE}nden die Spieler")
        + text(60.5, 780, "¨")
        + text(50, 768, "Z¨ahlen.")
    )
    assert read(tmp_path, "a.pdf", pdf(page)).sections[0].text == "Würfel finden die Spieler Zählen."


def test_running_heads_and_page_numbers_go_and_a_sentence_crosses_the_page(tmp_path):
    bodies = [FILLER + "The snail that is then in front", "must turn around. " + FILLER, FILLER]
    pages = [
        text(50, 815, "Snail Race Rules", 8) + prose(50, 780, body) + text(290, 30, f"- {number} -")
        for number, body in enumerate(bodies, start=1)
    ]
    body = read(tmp_path, "a.pdf", pdf(*pages)).sections[0].text
    assert "in front must turn around." in body
    assert "Rules" not in body
    assert "-" not in body


def test_a_numbered_heading_on_top_of_every_page_is_no_running_head(tmp_path):
    pages = [text(50, 800, f"Round {number}", 16) + prose(50, 760, FILLER) for number in range(1, 6)]
    assert len(read(tmp_path, "a.pdf", pdf(*pages)).sections) == 5


def test_lists_and_tables_keep_their_shape(tmp_path):
    page = prose(50, 780, FILLER) + lines(50, 720, "• Two snails", "• One leaf") + lines(70, 696, "1. Green")
    for row, (left, right) in enumerate([("Place", "Points"), ("First", "1"), ("Last", "5")]):
        page += text(50, 660 - 14 * row, left) + text(200, 660 - 14 * row, right)
    section = read(tmp_path, "a.pdf", pdf(page)).sections[0]
    _, listing, table = section.blocks
    assert isinstance(listing.items[1][1], Listing)
    assert isinstance(table, Table)
    assert section.text.endswith("Two snails\nOne leaf\nGreen\nPlace | Points\nFirst | 1\nLast | 5")


def test_a_page_that_is_printed_sideways_reads_the_same(tmp_path):
    page = text(100, 50, "Roll the die and", turned=True) + text(112, 50, "move a snail.", turned=True)
    assert read(tmp_path, "a.pdf", pdf(page)).sections[0].text == "Roll the die and move a snail."


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (pdf(prose(50, 780, FILLER), encrypted=True), "encrypted"),
        (pdf(prose(50, 780, FILLER))[:300], "damaged"),
        (b"Not what its name says.", "damaged"),
        (pdf(""), "empty"),
        (pdf(*[""] * 2001), "2,000 pages"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_pdf_that_cannot_be_read_is_refused_with_its_cause(tmp_path, content, cause):
    with pytest.raises(UserError, match=f"“a.pdf” was not imported: .*{cause}"):
        read(tmp_path, "a.pdf", content)


def test_dots_that_lead_to_scores_make_a_table_but_printed_contents_go(tmp_path):
    page = lines(50, 800, "Setup .......... 1", "Scores .......... 1")
    page += text(50, 750, "Setup", 16) + prose(50, 730, FILLER) + text(50, 660, "Scores", 16)
    page += lines(50, 640, "Full house .......... 25", "Street . . . . . . . 40")
    edition = read(tmp_path, "a.pdf", pdf(page))
    assert outline(edition) == [(1, "Setup"), (1, "Scores")]
    assert edition.sections[1].text == "Full house | 25\nStreet | 40"


def test_wordless_picture_pages_are_named_but_blank_and_illustrated_ones_are_not(tmp_path):
    words = prose(50, 780, FILLER)
    edition = read(tmp_path, "a.pdf", pdf(words, PICTURE, PICTURE, "", PICTURE + words, PICTURE))
    assert cautions([edition]).to("en") == "No text was read from the pictures on pages 2–3, 6."
    assert cautions([read(tmp_path, "a.pdf", pdf(words, ""))]) is None


def test_a_wordless_first_page_is_called_the_cover(tmp_path):
    edition = read(tmp_path, "a.pdf", pdf(PICTURE, prose(50, 780, FILLER)))
    assert edition.unread_pages == (1,)
    assert cautions([edition]).to("en").startswith("Page 1 is a picture, probably the cover.")
