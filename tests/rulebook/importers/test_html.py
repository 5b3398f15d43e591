import msgspec
import pytest
from support.imports import outline, read

from rulespal_desktop.rulebook.document import Span

LOADING = """
<script>alert("x")</script><style>p {color: red}</style>
<h2>Setup</h2>
<p onclick="x()">Take <img src="https://example.org/die.png" alt="a die"> and
<a href="file:///etc/hosts">roll</a> <img src="art:app-icon">it.</p>
<iframe src="secret.html">frame</iframe>
<h2>End</h2><p>Write &lt;b&gt; down.</p>
"""


def test_tags_that_are_never_closed_still_give_paragraphs_and_items(tmp_path):
    edition = read(
        tmp_path, "a.html", "<h1>Snails</h1><p>Slow.<h3>Aim</h3>" + "<p>Crawl\non." * 300 + "<ul><li>a<li>b"
    )
    assert (edition.title, outline(edition)) == ("Snails", [(1, "Introduction"), (1, "Aim")])
    assert edition.sections[1].text == "Crawl on.\n" * 300 + "a\nb"


@pytest.mark.parametrize("name", ["a.html", "a.md"])
def test_nothing_that_could_load_or_run_survives(tmp_path, name):
    edition = read(tmp_path, name, LOADING)
    assert [section.text for section in edition.sections] == ["Take a die and roll it.", "Write <b> down."]
    stored = msgspec.json.encode(edition).decode()
    assert not [
        word for word in ("alert", "example.org", "file:", "icon", "secret", "link") if word in stored
    ]


def test_the_pages_menus_stay_out_and_links_within_it_work(tmp_path):
    page = """<title>Snails</title><nav>Home</nav><main><h2>Aim</h2><p>See <a href="#s2">below</a>.
    <p hidden>Cookies<section id="s2"><h2>Ties<a href="#s2">¶</a></h2>Share.</section></main>
    <footer>Imprint"""
    edition = read(tmp_path, "page", "<!DOCTYPE html>" + page)
    assert edition.title == "Snails"
    assert [(section.title, section.text) for section in edition.sections] == [
        ("Aim", "See below."),
        ("Ties", "Share."),
    ]
    assert Span("below", link="ties") in edition.sections[0].blocks[0].spans


def test_a_table_of_figures_stays_one_but_a_table_for_layout_dissolves(tmp_path):
    scores = "<table><tr><th>Place<th>Points<tr><td>Last<td>5</table>"
    edition = read(tmp_path, "a.html", f"<table><tr><td><h2>Score</h2>{scores}<td><h2>End</h2>Stop.</table>")
    assert [section.text for section in edition.sections] == ["Place | Points\nLast | 5", "Stop."]


def test_bold_lines_are_headings_where_there_are_no_others(tmp_path):
    edition = read(tmp_path, "a.html", "<b>Setup</b><br><br>Take a snail.<br><br><b>End</b><br><br>Stop.")
    assert outline(edition) == [(1, "Setup"), (1, "End")]


def test_very_deep_nesting_keeps_its_text(tmp_path):
    assert read(tmp_path, "a.html", "<ul><li><div>" * 700 + "Deep rule.").sections[0].text == "Deep rule."


def test_markdown_keeps_placeholders_and_takes_its_title_from_the_front_matter(tmp_path):
    source = "---\ntitle: 'Snails'\n---\n## Aim {#goal}\nSay <your name>,<br>no <script> here.\n## End\nStop."
    edition = read(tmp_path, "a.md", source)
    assert edition.title == "Snails"
    assert edition.section("goal").text == "Say <your name>,\nno <script> here."


def test_an_imported_note_never_passes_for_one_of_ours(tmp_path):
    edition = read(tmp_path, "a.md", "## A\n> [!NOTE]\n> Mine.\n\n> [!WARNING]\n> Hot.\n## B\nText.")
    assert [(line.text, line.note) for line in edition.sections[0].lines] == [
        ("Mine.", "quote"),
        ("Hot.", "important"),
    ]
