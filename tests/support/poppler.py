"""PDF files as poppler sees them, which is another reader than the library that wrote them."""

import re
import subprocess
from xml.etree import ElementTree

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QImage

MILLIMETRES = {"a4": (210, 297), "letter": (216, 279)}


def _run(*arguments):
    return subprocess.run([str(argument) for argument in arguments], check=True, capture_output=True).stdout


def page_sizes(pdf):
    """In millimetres."""
    sizes = re.findall(r"size:\s+([\d.]+) x ([\d.]+) pts", _run("pdfinfo", "-l", 9999, pdf).decode())
    return [tuple(round(float(side) * 25.4 / 72) for side in size) for size in sizes]


def page_texts(pdf):
    pages = _run("pdftotext", "-raw", pdf, "-").decode().split("\f")[:-1]
    return [" ".join(page.split()) for page in pages]


def text(pdf):
    return " ".join(page_texts(pdf))


def words(pdf):
    """Each word with its place in points."""
    found = ElementTree.fromstring(_run("pdftotext", "-bbox", pdf, "-")).iterfind(".//{*}word")
    corners = ("xMin", "yMin", "xMax", "yMax")
    placed = ((word.text, [float(word.get(corner)) for corner in corners]) for word in found)
    return [(word, QRectF(x, y, right - x, bottom - y)) for word, (x, y, right, bottom) in placed]


def bitmaps(pdf):
    return _run("pdfimages", "-list", pdf).decode().splitlines()[2:]


def render(pdf, page=1, grey=False):
    """A pixel is a point."""
    picture = _run("pdftoppm", "-r", 72, "-f", page, "-l", page, *(["-gray"] if grey else []), pdf)
    return QImage.fromData(picture).convertToFormat(QImage.Format.Format_RGB32)


def pixels(image, rect=None):
    part = image.copy(rect or image.rect())
    return bytes(part.constBits())


def ink(image, rect=None):
    """The share of full black."""
    green = pixels(image, rect)[1::4]
    return 1 - sum(green) / (255 * len(green))


def is_grey(image):
    data = pixels(image)
    return data[0::4] == data[1::4] == data[2::4]


def margins_are_clear(image, millimetres=10):
    edge, width, height = round(millimetres * 72 / 25.4), image.width(), image.height()
    strips = (
        QRect(0, 0, width, edge),
        QRect(0, height - edge, width, edge),
        QRect(0, 0, edge, height),
        QRect(width - edge, 0, edge, height),
    )
    return all(ink(image, strip) == 0 for strip in strips)


def ticked_ingredients(pdf, blank, names):
    """Each (section, ingredient) whose cell, found by its name, differs from the blank sheet's."""
    ours, theirs, on_blank = render(pdf, grey=True), render(blank, grey=True), words(blank)
    ticked = set()
    for ingredient, name in names.items():
        parts = name.split()
        runs = (on_blank[start : start + len(parts)] for start in range(len(on_blank)))
        labels = [run[0][1].united(run[-1][1]) for run in runs if [word for word, _ in run] == parts]
        assert len(labels) == 3, name
        for section, label in enumerate(sorted(labels, key=QRectF.top)):
            cell = QRect(round(label.center().x()) - 40, round(label.top()) - 44, 80, 54)
            if pixels(ours, cell) != pixels(theirs, cell):
                assert (ink(ours, cell) - ink(theirs, cell)) * 80 * 54 > 25, "a mark must show in grey"
                ticked.add((section, ingredient))
    return ticked
