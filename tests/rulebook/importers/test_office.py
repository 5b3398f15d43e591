from pathlib import Path

import pytest
from support.heavy_files import word_file
from support.imports import outline, read

from rulespal_desktop.errors import UserError

TORCHES = (Path(__file__).parent / "files/torches.odt").read_bytes()


def paragraph(text, style="Normal", marks=""):
    run = f"<w:r><w:rPr>{marks}</w:rPr><w:t>{text}</w:t></w:r>"
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{run}</w:p>'


def test_an_open_document_keeps_its_structure_and_loses_what_is_struck_out(tmp_path):
    edition = read(tmp_path, "download", TORCHES)
    assert (edition.title, edition.language) == ("Fackellauf", "de")
    assert outline(edition) == [(1, "Aufbau"), (1, "Wertung")]
    assert edition.sections[0].text.startswith("Jeder nimmt sich zwei Fackeln.")
    assert "Mischt die Karten." in edition.sections[0].text
    assert [len(cell) for cell in edition.sections[1].blocks[0].rows[0]] == [1, 0, 1]


def test_a_word_file_loses_what_is_struck_out_or_deleted(tmp_path):
    deleted = "<w:p><w:del><w:r><w:delText>Draw four.</w:delText></w:r></w:del></w:p>"
    body = [
        paragraph("Setup", "Heading1"),
        paragraph("Draw three.", marks="<w:strike/>") + deleted + paragraph("Draw two &lt;b&gt; cards."),
        paragraph("End", "Heading1") + paragraph("Stop."),
    ]
    edition = read(tmp_path, "a.docx", word_file("".join(body)))
    assert outline(edition) == [(1, "Setup"), (1, "End")]
    assert edition.sections[0].text == "Draw two <b> cards."


@pytest.mark.parametrize("content", [TORCHES[:-200], word_file("<w:p>")], ids=["cut off", "not XML"])
def test_a_damaged_document_is_called_that(tmp_path, content):
    with pytest.raises(UserError, match="the document is damaged"):
        read(tmp_path, "a.docx", content)
