import msgspec
import pytest
from support.rulebooks import BUNDLED, bundled

from rulespal_desktop.i18n import LANGUAGES
from rulespal_desktop.resources import resource_path
from rulespal_desktop.rulebook.document import Table
from rulespal_desktop.rulebook.search.index import SearchIndex
from rulespal_desktop.schattenwald.pieces import Ingredient, SpecialRule, Spirit
from rulespal_desktop.schattenwald.words.names import name_of

SCHATTENWALD = bundled("schattenwald")


def values(tree, key):
    """Every value of that key, however deep in a section's blocks."""
    if isinstance(tree, dict):
        return [*([tree[key]] if key in tree else []), *values(list(tree.values()), key)]
    return [v for branch in tree for v in values(branch, key)] if isinstance(tree, list | tuple) else []


def targets(section):
    blocks = msgspec.to_builtins(section.blocks)
    return values(blocks, "link"), values(blocks, "art") + values(blocks, "icon")


@pytest.mark.parametrize(("book", "count"), [("koettel-alarm", 8), ("schattenwald", 48), ("guide", 25)])
def test_both_editions_have_the_same_sections_paragraphs_links_and_pictures(book, count):
    def shape(section):
        return section.id, section.level, [(line.kind, line.note) for line in section.lines], targets(section)

    german, english = (bundled(book).edition(language).sections for language in LANGUAGES)
    assert len(english) == count
    assert list(map(shape, german)) == list(map(shape, english))


@pytest.mark.parametrize("book", [*BUNDLED, "guide"])
def test_every_link_and_picture_leads_somewhere(book):
    edition = bundled(book).edition("en")
    links = {link for section in edition.sections for link in targets(section)[0]}
    pictures = {picture for section in edition.sections for picture in targets(section)[1]}
    assert links
    assert links <= edition.positions.keys()
    assert pictures
    assert [name for name in pictures if not resource_path("art", f"{name}.svg").is_file()] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_scoring_is_a_table(language):
    section = bundled("koettel-alarm").edition(language).section("end-of-a-round")
    (table,) = (block for block in section.blocks if isinstance(block, Table))
    assert [(left[0].text[0], tokens[0].text) for left, tokens in table.rows] == [
        ("0", "3"),
        ("1", "2"),
        ("4", "1"),
        ("7", "0"),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_the_table_calls_a_piece_finds_it_in_the_book(language):
    index = SearchIndex()
    index.sync({"schattenwald": ""}, bundled)
    for kinds, overview in (Ingredient, "ingredients"), (Spirit, "forest-spirits"):
        for kind in kinds:
            hits = index.search(name_of(kind).to(language), language)
            assert f"overview-of-the-{overview}" in [hit.section for hit in hits], kind


def test_every_later_rule_is_folded_until_its_own_milestone():
    ids = list(SCHATTENWALD.edition("en").positions)
    assert SCHATTENWALD.folded([]) == set(ids[ids.index("new-rules") + 1 :])
    assert set(SpecialRule) <= set(SCHATTENWALD.spoilers.values())
