import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.imports import outline, read

from rulespal_desktop.rulebook.document import Listing, Preformatted
from rulespal_desktop.rulebook.importers.plain_text import read_plain_text

SITE_PAGE = """RulesPal
Chat
Rulebook
Snail Race thumbnail

Snail Race

Snail Race Rulebook

Table of Contents

Table of Contents

  • Setup
    • Moving
  • Tips
    • 1. For Beginners
      • Moving
  • Scoring
      • Ties

Setup

  1. Place the leaf.

    • green side up

  2. Choose a snail.

Moving

Roll and crawl.

Tips

1. For Beginners

Moving

Do not hurry.

Scoring

Leaves eatenPoints won
05
1 or 23
3 or more0

Ties

Share the lettuce.
"""
GERMAN = """WÜRFELSPAß
==========

Vorbereitung
------------
Jeder Spieler erhält fünf Würfel – und „Süßes“ für 2 €.

Spielende
---------
Wer die größte Straße würfelt, gewinnt.
"""


def test_a_page_of_the_site_follows_its_own_contents(tmp_path):
    edition = read(tmp_path, "saved.txt", SITE_PAGE)
    assert (edition.title, edition.language) == ("Snail Race", "en")
    assert [(section.level, section.id) for section in edition.sections] == [
        (1, "setup"),
        (2, "moving"),
        (1, "tips"),
        (2, "for-beginners"),
        (3, "moving-2"),
        (1, "scoring"),
        (2, "ties"),
    ]
    (steps,) = edition.sections[0].blocks
    assert len(steps.items) == 2
    assert isinstance(steps.items[0][1], Listing)


def test_cells_that_ran_together_are_parted_only_if_there_is_one_way(tmp_path):
    assert (
        read(tmp_path, "a.txt", SITE_PAGE)
        .section("scoring")
        .text.endswith("0 | 5\n1 or 2 | 3\n3 or more | 0")
    )
    unclear = read(tmp_path, "a.txt", SITE_PAGE.replace("1 or 23", "1 or 213"))
    assert "1 or 213" in unclear.section("scoring").text


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end_gives_the_same_book(tmp_path, encoding, line_end):
    edition = read(tmp_path, "a.txt", GERMAN.replace("\n", line_end).encode(encoding))
    assert edition == read(tmp_path, "a.txt", GERMAN)
    assert (edition.language, outline(edition)) == ("de", [(1, "Vorbereitung"), (1, "Spielende")])


def test_decomposed_umlauts_and_invisible_marks_give_the_same_book(tmp_path):
    odd = unicodedata.normalize("NFD", GERMAN).replace("Spieler", "Spie\xadler").replace("2 ", "2\xa0")
    odd = odd.replace("gewinnt", "\x1b[32mgewinnt\x1b[0m")
    assert read(tmp_path, "a.txt", odd) == read(tmp_path, "a.txt", GERMAN)


@pytest.mark.parametrize(
    "headings",
    [
        ("SETUP", "END OF PLAY"),
        ("Setup:", "End of Play:"),
        ("Setup", "End of play"),
        ("1. Setup", "2. End of play"),
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_headings_are_found_however_they_are_typed(tmp_path, headings, gap):
    body = "Every player takes one snail, and the youngest starts."
    edition = read(tmp_path, "a.txt", "Snail Race\n\n" + "".join(f"{h}{gap}{body}\n\n" for h in headings))
    assert edition.title == "Snail Race"
    assert [(s.title, s.text) for s in edition.sections] == [(h.removesuffix(":"), body) for h in headings]


def test_wrapped_lines_are_joined_even_before_a_number(tmp_path):
    wrapped = (
        "Scoring:\n\n"
        "\tA snail that reaches the lettuce before all of the others scores\n"
        "2.  Any snail that is still sitting on its leaf at that time is a slow-\n"
        "coach and scores nothing at all, however far it may have come in the\n"
        "round before.\n\nEnding:\n\n\tStop.\n"
    )
    (line,) = read(tmp_path, "a.txt", wrapped).sections[0].lines
    assert "others scores 2. Any snail" in line.text
    assert "slowcoach" in line.text


def test_a_list_of_components_is_not_taken_for_a_table_of_contents(tmp_path):
    edition = read(
        tmp_path, "a.txt", "Inhalt\n\n- 4 Schnecken\n- 1 Würfel\n\nZiel\n\nDie langsamste gewinnt."
    )
    assert (edition.sections[0].title, edition.sections[0].text) == ("Inhalt", "4 Schnecken\n1 Würfel")


def test_aligned_columns_are_a_table_and_a_drawing_keeps_its_spaces(tmp_path):
    source = "Look here.\n\nPlace    Points\nFirst    1\nLast     5\n\n  /\\\n /  \\__\n/______\\\n"
    section = read(tmp_path, "a.txt", source).sections[0]
    assert "Place | Points\nFirst | 1\nLast | 5" in section.text
    assert section.blocks[-1] == Preformatted("  /\\\n /  \\__\n/______\\")


def test_a_long_text_without_headings_is_cut_into_parts(tmp_path):
    edition = read(tmp_path, "a.txt", "Roll the die and move your snail that many leaves.\n\n" * 200)
    assert [section.title for section in edition.sections[:2]] == ["Rules", "Rules (2)"]
    assert sum(len(section.lines) for section in edition.sections) == 200


@given(st.lists(st.sampled_from([*"aB1.:-•|=\t ", "\n", "\n\n", "Contents\n", "word " * 12]), max_size=40))
def test_no_text_breaks_the_reading_of_it(pieces):
    source = "".join(pieces) + "\n\nThe end is here."
    assert "The end is here." in repr(read_plain_text(source))


def test_a_title_that_begins_like_a_picture_file_is_text(tmp_path):
    assert read(tmp_path, "a.txt", "RIFF RAFF\n\nSetup\n\nLoad the ship.\n").title == "RIFF RAFF"


def test_a_line_between_the_contents_and_the_first_heading_stays(tmp_path):
    source = "Contents\nAim\nSetup\nEnd\n\nFor 2 to 4 players\n\nAim\nWin.\n\nSetup\nSit.\n\nEnd\nStop.\n"
    texts = [section.text for section in read(tmp_path, "a.txt", source).sections]
    assert texts == ["For 2 to 4 players", "Win.", "Sit.", "Stop."]
