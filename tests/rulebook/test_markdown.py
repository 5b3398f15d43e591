from rulespal_desktop.rulebook.document import Listing, Note, Paragraph, Picture, Span, Table
from rulespal_desktop.rulebook.markdown import parse_markdown


def only_section(body):
    return parse_markdown(f"# Game\n\n## Rules {{#rules}}\n\n{body}", "en").sections[0]


def test_the_first_heading_is_the_title_and_levels_have_no_gaps():
    edition = parse_markdown("# Game\n## Setup {#start}\n#### Cards\n### Dice\n## Cards", "en")
    assert edition.title == "Game"
    assert [(s.id, s.title, s.level) for s in edition.sections] == [
        ("start", "Setup", 1),
        ("cards", "Cards", 2),
        ("dice", "Dice", 2),
        ("cards-2", "Cards", 1),
    ]


def test_emphasis_and_links_to_sections_are_kept():
    assert only_section("**Draw** a *card*, [see](#rules)").blocks == (
        Paragraph(
            (
                Span("Draw", bold=True),
                Span(" a "),
                Span("card", italic=True),
                Span(", "),
                Span("see", link="rules"),
            )
        ),
    )


def test_links_and_pictures_that_lead_elsewhere_become_text():
    section = only_section("[a](https://example.org) [b](#nowhere) ![c](photo.png) ![d](art:../x) <b>e</b>")
    assert section.blocks == (Paragraph((Span("a b c d <b>e</b>"),)),)


def test_art_is_a_picture_when_alone_and_an_icon_beside_text():
    picture, listing = only_section("![The fog](art:rules/fog)\n\n- ![](art:things/cone) Cone").blocks
    assert picture == Picture("rules/fog", "The fog")
    assert listing == Listing(((Paragraph((Span(icon="things/cone"), Span("Cone"))),),))


def test_a_marked_quote_is_a_note_of_that_kind():
    section = only_section("> [!NOTE]\n> **Ties.** Share the win.\n\n> Just a quote.")
    assert section.blocks[0] == Note(
        "note", (Paragraph((Span("Ties.", bold=True), Span(" Share the win."))),)
    )
    assert [line.note for line in section.lines] == ["note", "quote"]


def test_the_plain_text_has_a_line_for_each_paragraph_item_and_row():
    section = only_section("Score:\n\n3. one\n4. two\n\n| Left | Points |\n|---|---|\n| 0 | 3 |")
    assert section.text == "Score:\none\ntwo\nLeft | Points\n0 | 3"
    assert [line.kind for line in section.lines] == ["paragraph", "item", "item", "header", "row"]
    assert all(section.text[line.start : line.end] == line.text for line in section.lines)
    assert section.blocks[1].first_number == 3
    assert isinstance(section.blocks[2], Table)
