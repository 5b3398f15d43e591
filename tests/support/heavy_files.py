"""Markup that is costly to read, in any size."""

import io
import zipfile

_WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def word_file(body):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        document = f'<w:document xmlns:w="{_WORD}"><w:body>{body}</w:body></w:document>'
        archive.writestr("word/document.xml", document)
    return file.getvalue()


# By file name: what makes `n` repetitions, and the most of them that stay within the limits.
SHAPES = {
    "nested-div.html": (lambda n: "<div>" * n + "rule", 2_400),
    "nested-list.html": (lambda n: "<ul><li>rule" * n, 1_200),
    "spans.html": (lambda n: "<p>" + "<span>rule </span>" * n, 95_000),
    "open-paragraphs.html": (lambda n: "<p><font>rule" * n, 31_000),
    "spanned-cells.html": (lambda n: "<table>" + "<tr><td>a<td colspan=29 rowspan=30>rule" * n, 45),
    "table.md": (lambda n: "|a|b|c|\n|-|-|-|\n" + "|one|two|six|\n" * n, 13_000),
    "short-rows.md": (lambda n: ("|a" * 200 + "\n" + "|-" * 200 + "\n" + "rule\n" * 20 + "\n") * n, 9),
    "emphasis.md": (lambda n: "# Rules\n\n" + "*rule* one\n\n" * n, 31_000),
    "brackets.md": (lambda n: "# Rules\n\nrule " + "[" * n, 19_000),
    "quotes.md": (lambda n: "# Rules\n\n" + "> " * n + "rule", 50),
    "lines.txt": (lambda n: "- rule\n" * n, 95_000),
    "runs.docx": (lambda n: word_file("<w:p><w:r><w:t>rule</w:t></w:r></w:p>" * n), 31_000),
}
