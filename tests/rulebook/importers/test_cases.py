"""Small files with one trait of real rulebooks each. cases.json has the right results."""

import json
import shutil
from pathlib import Path

import pytest

FOLDER = Path(__file__).with_name("cases")
CASES = json.loads((FOLDER / "cases.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_a_file_reads_as_its_reader_would_read_it(rulespal, tmp_path, case):
    def records(*arguments):
        return [json.loads(line) for line in rulespal(*arguments, "--json")[1].splitlines()]

    wanted = case["expected"]
    file = shutil.copy(FOLDER / case["file"], tmp_path / f"download{Path(case['file']).suffix}")
    status, output, warning = rulespal("import", file, "--json")
    assert status == 0
    book = json.loads(output)
    sections = [s for code in book["languages"] for s in records("contents", book["id"], "--lang", code)]
    text = " ".join(" ".join(f"{s['title']} {s['text']}" for s in sections).split())

    assert [part for part in wanted.get("contains", []) if part not in text] == []
    assert [part for part in wanted.get("lacks", []) if part in text] == []
    assert set(wanted.get("headings", [])) <= {section["title"] for section in sections}
    assert {key: book[key] for key in ("title", "languages") if key in wanted}.items() <= wanted.items()
    assert all(("page" in section) == (file.suffix == ".pdf") for section in sections)
    if "title_lacks" in wanted:
        assert wanted["title_lacks"] not in book["title"]
    if wanted.get("warns"):
        assert "text recognition" in warning
        assert book["recognised_pages"]
    if search := wanted.get("search"):
        assert search["finds"] in records("search", book["id"], search["query"])[0]["title"]
    if ask := wanted.get("ask"):
        assert ask["quotes"] in records("ask", book["id"], ask["question"])[0]["passages"][0]["text"]
