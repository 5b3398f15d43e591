import json
import os
import sys

import pytest
from support.imports import SCHNECKEN, SNAILS, saved
from support.pdfs import PICTURE, pdf, prose

from rulespal_desktop.storage.books.library import Library


def imported_ids(folders):
    return [entry.id for entry in Library(folders.books).entries() if entry.imported]


def test_import_reports_each_book_and_the_same_text_twice_makes_one(rulespal, tmp_path, folders):
    files = [saved(tmp_path, "a.md", SNAILS), saved(tmp_path, "b.md", SCHNECKEN)]
    files.append(saved(tmp_path, "copy.txt", SNAILS.encode("utf-16")))
    status, output, _ = rulespal("import", *files, "--json")
    assert status == 0
    assert [tuple(json.loads(line).values()) for line in output.splitlines()] == [
        ("snail-race", "Snail Race", ["en"], True, [], []),
        ("schneckenrennen", "Schneckenrennen", ["de"], True, [], []),
        ("snail-race", "Snail Race", ["en"], False, [], []),
    ]
    assert imported_ids(folders) == ["schneckenrennen", "snail-race"]


def test_a_book_without_a_title_is_named_after_its_file(rulespal, tmp_path):
    _, output, _ = rulespal("import", saved(tmp_path, "house_rules.txt", "No cheating, please."))
    assert output == "Added “house rules” (en) as house-rules.\n"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b" \r\n\t", "empty"),
        (bytes(range(256)) * 9, "not a text"),
        (b"\x89PNG\r\n", "picture"),
        (b"PK\x03\x04", "damaged"),
        (b"{\\rtf1 Rules}", "office document"),
        (b"word " * 2_000_001, "2,000 pages"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_is_one_line_and_leaves_the_library_as_it_was(rulespal, tmp_path, folders, content, cause):
    status, output, errors = rulespal("import", saved(tmp_path, "bad.txt", content))
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert "“bad.txt”" in errors
    assert cause in errors
    assert not folders.books.exists()


def test_a_file_past_the_limit_is_refused_unread(rulespal, tmp_path):
    with (tmp_path / "huge.pdf").open("wb") as file:
        file.truncate(200_000_001)
    assert "200 MB" in rulespal("import", tmp_path / "huge.pdf")[2]


def test_a_missing_file_or_a_folder_does_not_keep_the_others_out(rulespal, tmp_path, folders):
    status, _, errors = rulespal("import", tmp_path / "gone.md", tmp_path, saved(tmp_path, "a.md", SNAILS))
    assert status == 1
    assert "no such file" in errors
    assert "not a file" in errors
    assert imported_ids(folders) == ["snail-race"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["chess"], "no book “chess”"), (["schattenwald", "--section", "x"], "no section “x”")],
)
def test_read_names_what_is_not_there_before_it_needs_a_display(rulespal, arguments, cause):
    status, _, errors = rulespal("read", *arguments)
    assert status == 1
    assert cause in errors


def test_a_partly_scanned_pdf_is_imported_with_a_word_on_what_is_missing(rulespal, tmp_path):
    book = saved(tmp_path, "a.pdf", pdf(prose(50, 780, "Roll the die and move. " * 9), PICTURE))
    status, output, errors = rulespal("import", book, "--json")
    assert (status, json.loads(output)["unread_pages"]) == (0, [2])
    assert "“a.pdf” was imported. No text was read from the picture on page 2." in errors


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a file's name is always Unicode")
def test_a_file_name_in_an_old_encoding_keeps_its_umlauts(rulespal, tmp_path):
    path = saved(tmp_path, os.fsdecode("Käse.txt".encode("cp1252")), "No cheating, please.")
    assert rulespal("import", path)[1] == "Added “Käse” (en) as kaese.\n"
