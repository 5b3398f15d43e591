import pytest
from support.heavy_files import SHAPES
from support.imports import read

from rulespal_desktop.errors import UserError


@pytest.mark.parametrize(
    ("name", "size", "limit"),
    [
        ("nested-div.html", 2_501, "2500 levels"),
        ("nested-list.html", 1_300, "2500 levels"),
        ("spans.html", 100_001, "100,000 elements"),
        ("spanned-cells.html", 50, "40,000 cells"),
        ("table.md", 21_000, "40,000 cells"),
        ("emphasis.md", 34_000, "100,000 elements"),
        ("quotes.md", 101, "50 levels"),
        ("lines.txt", 100_001, "2,000 pages"),
        ("runs.docx", 34_000, "100,000 elements"),
    ],
)
def test_heavy_markup_is_refused_with_its_limit(tmp_path, name, size, limit):
    with pytest.raises(UserError, match=limit):
        read(tmp_path, name, SHAPES[name][0](size))


@pytest.mark.parametrize("piece", ["<p><font>rule ", "<tr><td>rule <td>", "<a name=x>rule ", "<li><i>rule "])
def test_tags_that_a_sloppy_page_leaves_open_are_no_depth(tmp_path, piece):
    edition = read(tmp_path, "a.html", piece * 2_600)
    assert sum(section.text.count("rule") for section in edition.sections) == 2_600


@pytest.mark.parametrize("levels", [10, 50])
def test_a_deep_list_loses_neither_its_items_nor_what_follows(tmp_path, levels):
    items = "".join(f"{'  ' * level}- level {level}.\n" for level in range(levels))
    start, end = read(tmp_path, "a.md", f"## Setup\n\n{items}\n## End\n\nStop.\n").sections
    assert all(f"level {level}." in start.text for level in range(levels))
    assert end.text == "Stop."


def test_lists_nested_without_items_lose_nothing(tmp_path):
    assert read(tmp_path, "a.html", "<ul>rule " * 90).sections[0].text.count("rule") == 90
