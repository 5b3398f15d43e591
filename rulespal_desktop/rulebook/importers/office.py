"""Reads Word and OpenDocument files, which their libraries turn into HTML and Markdown."""

import re
import zipfile
from pathlib import Path
from typing import TYPE_CHECKING

from rulespal_desktop.rulebook.importers import refusals
from rulespal_desktop.rulebook.importers.cleaning import clean
from rulespal_desktop.rulebook.importers.draft import Draft
from rulespal_desktop.rulebook.importers.limits import check_elements
from rulespal_desktop.rulebook.importers.markdown import read_markdown
from rulespal_desktop.rulebook.importers.refusals import RefusalError
from rulespal_desktop.rulebook.importers.web_page import read_html

if TYPE_CHECKING:
    from odfdo import Document

_OPEN_DOCUMENT = b"application/vnd.oasis.opendocument.text"
_WORD_STYLES = "p[style-name='Title'] => p.title:fresh"
_HEADING_STYLE = re.compile(r"Heading_20_([1-5])|Title")


def read_office(path: Path) -> Draft:
    try:
        with zipfile.ZipFile(path) as archive:
            names = archive.namelist()
            is_word = any(name.startswith("word/") for name in names)
            if not (is_word or ("mimetype" in names and _mime_type(archive).startswith(_OPEN_DOCUMENT))):
                raise RefusalError(refusals.OFFICE)
            _check_size(archive)
        return _read_word(path) if is_word else _read_open_document(path)
    except (RefusalError, PermissionError, MemoryError, ImportError):
        raise
    except Exception as error:  # Neither library has an error of its own for a faulty file.
        raise RefusalError(refusals.DAMAGED_DOCUMENT) from error


def _mime_type(archive: zipfile.ZipFile) -> bytes:
    with archive.open("mimetype") as file:
        return file.read(len(_OPEN_DOCUMENT))


def _check_size(archive: zipfile.ZipFile) -> None:
    if sum(part.file_size for part in archive.infolist()) > refusals.MOST_MEGABYTES * 1_000_000:
        raise RefusalError(refusals.TOO_LARGE)
    texts = [part for part in archive.infolist() if part.filename.endswith(".xml")]
    if sum(part.file_size for part in texts) > refusals.MOST_MARKUP_BYTES:
        raise RefusalError(refusals.TOO_LONG)
    markup = b"".join(map(archive.read, texts)).decode("latin-1")
    if "manifest:encryption-data" in markup:
        raise RefusalError(refusals.ENCRYPTED)
    check_elements(markup)
    if sum(map(int, re.findall(r'(?:-repeated|text:c)="(\d{1,12})"', markup))) > refusals.MOST_CELLS:
        raise RefusalError(refusals.TOO_MANY_CELLS)


def _read_word(path: Path) -> Draft:
    import mammoth

    # A picture becomes its description, and is never unpacked.
    pictures = mammoth.images.img_element(lambda _: {})
    with path.open("rb") as file:
        page = mammoth.convert_to_html(file, style_map=_WORD_STYLES, convert_image=pictures).value
    return read_html(clean(page))


def _read_open_document(path: Path) -> Draft:
    from odfdo import Document, Header

    document = Document(path)
    body = document.body
    for dropped in body.get_elements(
        "//text:tracked-changes | //office:annotation | //text:table-of-content"
    ):
        dropped.delete()
    for paragraph in body.get_elements("//text:p | //text:h"):
        level = _heading_level(document, paragraph.get_attribute_string("text:style-name"))
        if paragraph.tag == "text:h" and level is None:
            level = min(5, paragraph.get_attribute_integer("text:outline-level") or 1)
        if level is not None and paragraph.parent:
            for frame in paragraph.get_elements(".//draw:frame[draw:image]"):
                frame.delete()
            text = " ".join(paragraph.inner_text.split())
            paragraph.parent.replace_element(paragraph, Header(level + 1, text))
    markdown = re.sub(r"!\[[^]\n]*\]\(Pictures/[^)\n]*\)", "", str(document.to_markdown()))
    return Draft(read_markdown(clean(markdown)).parts, clean(document.meta.title or ""))


def _heading_level(document: "Document", style_name: str | None) -> int | None:
    """Many files give a plain paragraph the style of a heading. The title has level 0."""
    style = document.get_style("paragraph", style_name) if style_name else None
    for name in (style_name, getattr(style, "parent_style", None)):
        if found := _HEADING_STYLE.fullmatch(name or ""):
            return int(found[1] or 0)
    return None
