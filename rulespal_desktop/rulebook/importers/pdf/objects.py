"""The things that a page draws, and the order and roles that the file's tags give them."""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from rulespal_desktop.rulebook.importers.pdf.text import Rect, around

_FINE = 1_000_000  # PDFium maps a page only onto whole pixels.
_DEEPEST = 30


@dataclass
class Objects:
    to_shown: pypdfium2.PdfMatrix  # From the file's coordinates to the page as shown: turned and cropped.
    texts: list[Any] = field(default_factory=list)
    images: list[Rect] = field(default_factory=list)
    shapes: list[Rect] = field(default_factory=list)
    has_forms: bool = False


def read_objects(page: pypdfium2.PdfPage) -> Objects:
    objects = Objects(_to_shown(page))
    count = pdfium.FPDFPage_CountObjects(page)
    handles = (pdfium.FPDFPage_GetObject(page, index) for index in range(count))
    _collect(objects, handles, objects.to_shown, Rect(0, 0, *page.get_size()), 0)
    return objects


def shown(matrix: pypdfium2.PdfMatrix, left: float, bottom: float, right: float, top: float) -> Rect:
    return Rect(*matrix.on_rect(left, bottom, right, top))


def read_tags(page: pypdfium2.PdfPage) -> dict[int, int]:
    """The ids of the page's marked content in the author's order, each with its heading level or 0."""
    tags: dict[int, int] = {}
    if tree := pdfium.FPDF_StructTree_GetForPage(page):
        for index in range(pdfium.FPDF_StructTree_CountChildren(tree)):
            if element := pdfium.FPDF_StructTree_GetChildAtIndex(tree, index):
                tags.update(_tagged(element, 0, 0))
        pdfium.FPDF_StructTree_Close(tree)
    return tags


def struck_by_annotations(page: pypdfium2.PdfPage, to_shown: pypdfium2.PdfMatrix) -> list[Rect]:
    struck, quad = [], pdfium.FS_QUADPOINTSF()
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        annotation = pdfium.FPDFPage_GetAnnot(page, index)
        if pdfium.FPDFAnnot_GetSubtype(annotation) == pdfium.FPDF_ANNOT_STRIKEOUT:
            for number in range(pdfium.FPDFAnnot_CountAttachmentPoints(annotation)):
                pdfium.FPDFAnnot_GetAttachmentPoints(annotation, number, quad)
                xs, ys = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
                struck.append(shown(to_shown, min(xs), min(ys), max(xs), max(ys)))
        pdfium.FPDFPage_CloseAnnot(annotation)
    return struck


def _to_shown(page: pypdfium2.PdfPage) -> pypdfium2.PdfMatrix:
    width, height = page.get_size()
    x, y = ctypes.c_int(), ctypes.c_int()
    points = []
    for point in ((0, 0), (100, 0), (0, 100)):
        pdfium.FPDF_PageToDevice(page, 0, 0, _FINE, _FINE, 0, *point, x, y)
        points.append((x.value * width / _FINE, y.value * height / _FINE))
    (e, f), *ends = points
    a, b, c, d = (round(step / 100) for end_x, end_y in ends for step in (end_x - e, end_y - f))
    return pypdfium2.PdfMatrix(a, b, c, d, e, f)


def _collect(
    objects: Objects, handles: Iterator[Any], matrix: pypdfium2.PdfMatrix, window: Rect, depth: int
) -> None:
    edges = [ctypes.c_float() for _ in range(4)]
    for handle in handles:
        kind = pdfium.FPDFPageObj_GetType(handle)
        if kind == pdfium.FPDF_PAGEOBJ_TEXT:
            objects.texts.append(handle)
        elif kind == pdfium.FPDF_PAGEOBJ_FORM and depth < _DEEPEST:
            objects.has_forms = True
            own = pdfium.FS_MATRIX()
            pdfium.FPDFPageObj_GetMatrix(handle, own)
            count = pdfium.FPDFFormObj_CountObjects(handle)
            inner = iter([pdfium.FPDFFormObj_GetObject(handle, index) for index in range(count)])
            placed = pypdfium2.PdfMatrix.from_raw(own).multiply(matrix)
            _collect(objects, inner, placed, _clipped(window, handle, matrix), depth + 1)
        elif pdfium.FPDFPageObj_GetBounds(handle, *edges):
            rect = shown(matrix, *(edge.value for edge in edges)).common(window)
            if kind != pdfium.FPDF_PAGEOBJ_PATH:
                rect = _clipped(rect, handle, matrix)
            if rect.width >= 0 and rect.height >= 0:
                (objects.images if kind == pdfium.FPDF_PAGEOBJ_IMAGE else objects.shapes).append(rect)


def _clipped(rect: Rect, handle: Any, matrix: pypdfium2.PdfMatrix) -> Rect:
    clip = pdfium.FPDFPageObj_GetClipPath(handle)
    x, y = ctypes.c_float(), ctypes.c_float()
    for path in range(pdfium.FPDFClipPath_CountPaths(clip)):
        count = pdfium.FPDFClipPath_CountPathSegments(clip, path)
        corners = []
        for index in range(0, count, 1 + count // 64):
            pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFClipPath_GetPathSegment(clip, path, index), x, y)
            corners.append(Rect(*matrix.on_point(x.value, y.value) * 2))
        if corners:
            rect = rect.common(around(corners))
    return rect


def _tagged(element: Any, level: int, depth: int) -> Iterator[tuple[int, int]]:
    name = ctypes.create_string_buffer(8)
    if pdfium.FPDF_StructElement_GetType(element, name, len(name)) == 6:  # Two letters, in UTF-16.
        role = name.raw[:4].decode("utf-16-le", "replace")
        level = int(role[1]) if role[0] == "H" and role[1] in "123456" else level
    for index in range(pdfium.FPDF_StructElement_CountChildren(element)):
        if child := pdfium.FPDF_StructElement_GetChildAtIndex(element, index):
            if depth < _DEEPEST:
                yield from _tagged(child, level, depth + 1)
        elif (content := pdfium.FPDF_StructElement_GetChildMarkedContentID(element, index)) >= 0:
            yield content, level
