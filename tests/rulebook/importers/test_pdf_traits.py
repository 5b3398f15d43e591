"""What publishers' files do that word processors' do not."""

import pytest
from support.imports import outline, read, saved
from support.pdfs import lines, pdf, prose, text

from rulespal_desktop.rulebook.document import SYMBOL, Figure
from rulespal_desktop.rulebook.importers.files import read_rulebook
from rulespal_desktop.rulebook.importers.pdf.fonts import Unmapped
from rulespal_desktop.rulebook.importers.pdf.text import Style, Word

FILLER = "Each player takes a snail and puts it on the leaf, where it waits for the race to begin. " * 3
GERMAN = "Jede Person nimmt sich eine Schnecke und setzt sie auf das Blatt, wo sie auf den Start wartet. " * 3
FRENCH = "Chaque joueur prend un escargot et le pose sur la feuille, où il attend le début de la course. " * 3
DUTCH = "Elke speler neemt een slak en zet die op het blad, waar hij wacht tot de wedstrijd is begonnen. " * 3


def picture(x, y, width, height):
    return f"q {width} 0 0 {height} {x} {y} cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q\n"


def body(tmp_path, *pages):
    return "\n".join(section.text for section in read(tmp_path, "a.pdf", pdf(*pages)).sections)


@pytest.mark.parametrize(
    "hidden",
    [
        text(700, 600, "Cheating wins."),
        "q 1 g " + text(50, 600, "Cheating wins.") + "Q ",
        "q 3 Tr " + text(50, 600, "Cheating wins.") + "Q ",
        text(50, 600, "Cheating wins.") + picture(40, 590, 200, 30),
        text(50, 600, "Cheating wins.") + "50 603 66 0.6 re f\n",
        "q 0 0 1 1 re W n " + text(52, 780, "Cheating wins.") + "Q ",
    ],
    ids=["off the page", "white", "invisible", "covered", "struck out", "clipped, over other text"],
)
def test_text_that_a_reader_would_not_take_as_text_is_none(tmp_path, hidden):
    assert body(tmp_path, prose(50, 780, FILLER) + hidden) == FILLER.strip()


def test_shadowed_type_is_read_once_and_white_type_on_a_dark_ground_is_read(tmp_path):
    page = text(50.7, 779.3, "Roll the die.") + text(50, 780, "Roll the die.")
    page += "40 690 200 30 re f 1 g " + text(50, 700, "Then move.")
    assert body(tmp_path, page) == "Roll the die.\nThen move."


def test_a_font_that_names_its_letters_wrongly_is_read_by_recognition(tmp_path):
    names = " ".join(f"<{code:02x}> <{0xE000 + code:04x}>" for code in range(33, 127))
    wrong = f"1 begincodespacerange <00> <ff> endcodespacerange 94 beginbfchar {names} endbfchar"
    edition = read(tmp_path, "a.pdf", pdf(prose(50, 780, FILLER), to_unicode=wrong))
    assert "Each player takes a snail and puts it on the leaf" in edition.sections[0].text
    assert edition.original.recognised_pages == (1,)


def test_tags_give_the_order_and_the_headings(tmp_path):
    marked = [text(300, 700, "Then move."), text(50, 780, "Your turn"), text(50, 700, "Roll the die first.")]
    page = "".join(f"/P << /MCID {number} >> BDC {drawn} EMC " for number, drawn in enumerate(marked))
    (section,) = read(tmp_path, "a.pdf", pdf(page, tags=[("H1", 1), ("P", 2), ("P", 0)])).sections
    assert (section.title, section.text) == ("Your turn", "Roll the die first.\nThen move.")


def test_a_large_initial_begins_its_word(tmp_path):
    page = lines(78, 780, "nce upon a time the snails held a race", "and nobody came.") + text(
        50, 768, "O", 32
    )
    assert body(tmp_path, page) == "Once upon a time the snails held a race and nobody came."


def test_frames_are_read_as_they_stand_whatever_the_order_in_which_they_were_drawn(tmp_path):
    page = prose(310, 760, "Right. " + FILLER, 45) + prose(50, 760, "Left. " + FILLER, 45)
    page += text(310, 780, "Winning", 14) + text(50, 780, "Moving", 14)
    sections = read(tmp_path, "a.pdf", pdf(page)).sections
    assert [(s.title, s.text.split()[0]) for s in sections] == [("Moving", "Left."), ("Winning", "Right.")]


def test_a_side_box_stays_out_of_a_sentence_that_runs_on_in_the_next_column(tmp_path):
    page = lines(50, 780, "The snail that is first to reach the", "edge of the leaf must always turn")
    page += text(50, 700, "Snails like rain.", 8) + lines(310, 780, "around and crawl back again.")
    assert "must always turn around and crawl back again.\nSnails like rain." in body(tmp_path, page)


def test_a_table_keeps_a_wrapped_cell_in_its_row(tmp_path):
    page = text(50, 780, "Rain") + lines(150, 780, "All snails move", "two spaces.")
    page += text(50, 750, "Sun") + text(150, 750, "Nobody moves.")
    assert body(tmp_path, page) == "Rain | All snails move two spaces.\nSun | Nobody moves."


def test_icons_and_figures_say_where_to_cut_them_out(tmp_path):
    page = text(50, 780, "Pay 2") + picture(78, 779, 9, 9) + text(90, 780, "to the bank.")
    section = read(
        tmp_path, "a.pdf", pdf(page + picture(50, 600, 200, 100) + prose(50, 560, FILLER))
    ).sections[0]
    assert section.lines[0].text == f"Pay 2 {SYMBOL} to the bank."
    (icon,) = (span.cut for span in section.blocks[0].spans if span.cut)
    (figure,) = (block.cut for block in section.blocks if isinstance(block, Figure))
    assert (icon.left * 595, icon.right * 595) == pytest.approx((78, 87), abs=0.5)
    assert (figure.top * 842, figure.bottom * 842) == pytest.approx((142, 242), abs=0.5)


@pytest.mark.parametrize(
    "heading",
    [
        "q 1 0 0 rg " + text(50, 700, "Moving") + "Q ",
        text(50, 700, "Moving") + "50 698 32 0.6 re f\n",
        text(50, 700, "MOVING"),
        text(50, 686, "MOVING:", bold=True),
    ],
    ids=["coloured", "underlined", "capitals", "run in"],
)
def test_a_heading_is_found_in_the_size_of_the_text(tmp_path, heading):
    page = prose(50, 780, FILLER) + heading + text(97, 686, "Roll the die and move that far.")
    assert read(tmp_path, "a.pdf", pdf(page)).sections[1].title.lower() == "moving"


def test_large_type_that_heads_nothing_is_no_heading(tmp_path):
    page = text(50, 780, "Setup", 14) + prose(50, 760, FILLER) + text(50, 680, "So slow, so good", 14)
    page += text(50, 600, "Moving", 14) + prose(50, 580, FILLER) + text(50, 400, "Have fun", 20)
    assert outline(read(tmp_path, "a.pdf", pdf(page))) == [(1, "Setup"), (1, "Moving")]


@pytest.mark.parametrize(
    ("top", "declared", "title"),
    [
        (text(50, 800, "Snail Race Rulebook", 24), "", "Snail Race"),
        (text(50, 800, "The slowest fun that you will ever have!", 24), "sr_final.indd", ""),
        (text(50, 800, "Snail Race is a very slow game for two."), "Microsoft Word - Rules", "Snail Race"),
        (text(50, 800, "One rule, endless fun for all!", 24), "", ""),
        (text(50, 800, "A new game from Slow Brothers®. Write to Slow Brothers."), "", ""),
        ("", "Snail Race ENG Rulebook - example.com", "Snail Race"),
    ],
)
def test_the_title_is_the_name_of_the_game(tmp_path, top, declared, title):
    assert read(tmp_path, "a.pdf", pdf(top + prose(50, 760, FILLER), title=declared)).title == title


def test_languages_side_by_side_become_editions(tmp_path):
    columns = [("Aufbau", GERMAN), ("Setup", FILLER), ("Opzet", DUTCH)]
    page = "".join(
        text(30 + 185 * n, 780, heading, 14) + prose(30 + 185 * n, 760, words, 32)
        for n, (heading, words) in enumerate(columns)
    )
    editions = read_rulebook(saved(tmp_path, "a.pdf", pdf(page))).editions
    found = [(e.language, section.title, section.text) for e in editions for section in e.sections]
    assert found == [("de", "Aufbau", GERMAN.strip()), ("en", "Setup", FILLER.strip())]
    assert editions[0].original.foreign_pages == (1,)


@pytest.mark.parametrize(("words", "code"), [(FRENCH, "fr"), (DUTCH, "nl"), (FILLER, ""), (GERMAN, "")])
def test_a_book_in_another_language_is_kept_and_called_so(tmp_path, words, code):
    edition = read(tmp_path, "a.pdf", pdf(prose(50, 780, words)))
    assert (edition.foreign, edition.sections[0].text) == (code, words.strip())


@pytest.mark.parametrize(
    ("code", "printed", "meant"),
    [
        (0xE001, "#rst", "first"),
        (3, "shu#e", "shuffle"),
        (0xFFFD, "ac#on", "action"),
        (0xE002, "#", SYMBOL),
        (0x6C00, "Spielf#äche", "Spielfläche"),
    ],
)
def test_a_glyph_without_a_name_is_told_by_its_word(code, printed, meant):
    unmapped = Unmapped()
    word = Word(printed.replace("#", unmapped.character(code, "Serif", False)), 0, 1, 0, Style(10))
    unmapped.resolve([word])
    assert word.text == meant


def test_an_f_that_hangs_over_the_end_of_its_word_is_no_ligature(tmp_path):
    words = "Leg oft die Hälfte auf den Stapel, und lauf auf das Feld."
    content = pdf(text(50, 780, words)).replace(b"/Helvetica ", b"/Times-Roman ")
    assert read(tmp_path, "a.pdf", content).sections[0].text == words


def test_a_heading_in_plain_type_is_told_by_its_place(tmp_path):
    page = prose(50, 780, FILLER) + text(50, 720, "Snail moves") + prose(50, 708, FILLER)
    page += text(50, 650, "Each snail needs:") + prose(50, 638, FILLER)
    page += text(50, 580, "Phase 2: Rain") + prose(50, 560, FILLER)
    titles = [title for _, title in outline(read(tmp_path, "a.pdf", pdf(page)))]
    assert titles == ["Introduction", "Snail moves", "Phase 2: Rain"]


def test_headings_side_by_side_keep_their_texts_and_a_wide_text_comes_after_both(tmp_path):
    page = text(50, 780, "Moving", 14) + text(310, 780, "Eating", 14)
    page += prose(50, 762, "Left. " + FILLER, 45) + prose(310, 762, "Right. " + FILLER, 45)
    page += text(50, 650, "Winning", 14) + prose(50, 632, "Wide. " + FILLER, 110)
    found = [(s.title, s.text.split()[0]) for s in read(tmp_path, "a.pdf", pdf(page)).sections]
    assert found == [("Moving", "Left."), ("Eating", "Right."), ("Winning", "Wide.")]


def test_an_outline_of_the_files_that_were_joined_gives_no_headings(tmp_path):
    pages = [text(50, 780, title, 14) + prose(50, 760, FILLER) for title in ("Setup", "Moving")]
    content = pdf(*pages, outline=[(0, "SR44-Engp1", 0), (0, "SR44-Engp2", 1)])
    assert outline(read(tmp_path, "a.pdf", content)) == [(1, "Setup"), (1, "Moving")]


def test_a_last_line_that_differs_in_its_number_is_no_running_foot(tmp_path):
    goals = [f"Goal {points} points" for points in (10, 25, 15)]
    pages = [
        prose(50, 780, FILLER) + text(50, 60, goal) + text(400, 815, f"Snail Race 2024, {page + 6}", 8)
        for page, goal in enumerate(goals)
    ]
    found = body(tmp_path, *pages)
    assert all(goal in found for goal in goals)
    assert "2024" not in found


def test_scores_for_things_that_have_a_heading_are_not_taken_for_the_contents(tmp_path):
    page = text(50, 780, "Roads", 14) + prose(50, 760, FILLER) + text(50, 700, "Cities", 14)
    page += prose(50, 680, FILLER) + lines(50, 620, "Roads .......... 2", "Cities .......... 5")
    assert body(tmp_path, page).endswith("Roads | 2\nCities | 5")
