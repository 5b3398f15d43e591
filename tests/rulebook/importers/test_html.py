import quopri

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


SAVED_PAGE = """<!-- saved from url=(0020)https://example.org/ -->
<html><head><title>Möwen | Game Corner</title></head><body>
<div role="dialog">We use cookies.</div><header><h2>Game Corner</h2></header>
<article><h1>Möwen</h1><h2>Setup</h2><p>Each player takes a gull and three fish.</p>
<h2><button aria-expanded="false">Winning</button></h2><div hidden>The fullest gull wins.</div>
<button aria-expanded="false" aria-controls="t">Ties</button><br><p id="t" style="display: none">Share.</p>
</article><footer>Imprint</footer>"""
ARCHIVE = (
    b'From: <Saved by Blink>\r\nMIME-Version: 1.0\r\nContent-Type: multipart/related; boundary="B"\r\n\r\n'
    b"--B\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n"
    + quopri.encodestring(SAVED_PAGE.encode())
    + b"\r\n--B--\r\n"
)


@pytest.mark.parametrize(
    ("name", "content"), [("a.HTM", SAVED_PAGE), ("a", SAVED_PAGE), ("a.mhtml", ARCHIVE)], ids=range(3)
)
def test_a_saved_page_loses_its_site_and_keeps_its_folded_rules(tmp_path, name, content):
    edition = read(tmp_path, name, content)
    assert edition.title == "Möwen"
    assert [(section.title, section.text) for section in edition.sections] == [
        ("Setup", "Each player takes a gull and three fish."),
        ("Winning", "The fullest gull wins.\nTies\nShare."),
    ]


def test_rules_beside_an_article_stay(tmp_path):
    page = "<article><h2>Setup</h2>Each player takes a gull and three fish.</article><h2>End</h2>Stop."
    assert outline(read(tmp_path, "a.html", page)) == [(1, "Setup"), (1, "End")]


def test_words_title_and_lists_are_known_by_their_styles(tmp_path):
    def item(marker, text, margin=""):
        return (
            f"<p class=MsoListParagraph style='{margin}'><![if !supportLists]><span>{marker}"
            f"<span>&nbsp;&nbsp;</span></span><![endif]>{text}<o:p></o:p></p>"
        )

    page = "<div><p class=MsoTitle>Würfelturm</p><p class=MsoToc1>Aufbau 1</p><h1>Aufbau</h1>"
    page += item("·", "Turm") + item("o", "Dach", "margin-left:1.0in") + item("§", "Karten")
    page += "<h1>Zug</h1>" + item("1.", "Würfeln") + item("2.", "Ziehen")
    edition = read(tmp_path, "a.htm", page.encode("cp1252"))
    assert edition.title == "Würfelturm"
    assert [section.text for section in edition.sections] == ["Turm\nDach\nKarten", "Würfeln\nZiehen"]
    (bullets,), (steps,) = (section.blocks for section in edition.sections)
    assert ([len(item) for item in bullets.items], steps.first_number) == ([2, 1], 1)


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("Draw <s>three</s> two cards.", "Draw two cards."),
        ("Score 10<sup>2</sup> for the 1<sup>st</sup>.", "Score 10² for the 1st."),
        ("<ul>Take these:<li>a die</ul>", "Take these:\na die"),
        ("<table><tr><td rowspan=2>Red<td>1<tr><td>2</table>", "Red | 1\nRed | 2"),
    ],
)
def test_a_rule_keeps_its_meaning_without_its_markup(tmp_path, markup, text):
    assert read(tmp_path, "a.html", markup).sections[0].text == text
