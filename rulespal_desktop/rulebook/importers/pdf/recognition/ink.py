"""Draws a page for recognition: dark type on plain white, whatever it was printed in and on."""

import pypdfium2.raw as pdfium
from PIL import Image, ImageChops, ImageFilter, ImageMath

from rulespal_desktop.rulebook.pages import Pages
from rulespal_desktop.rulebook.placement import Box

_CELL = 8  # Pixels. The ground is estimated once for each such square.
_GROUND_CELLS = 9  # About two lines of text, in which there is more ground than ink.
_GRAIN = 12  # Of 255. Less is the texture of the paper.
_FAINTEST_INK = 80


def grey_picture(pages: Pages, box: Box, scale: float) -> Image.Image:
    """PDFium blurs a coarse scan in enlarging it, so that is drawn as it is and enlarged here."""
    drawn = min(scale, _scan_scale(pages, box.page) or scale)
    data, width, height = pages.render(box, drawn, grey=True)
    size = round(width * scale / drawn), round(height * scale / drawn)
    return Image.frombytes("L", (width, height), data).resize(size, Image.Resampling.LANCZOS)


def on_white(picture: Image.Image) -> Image.Image:
    """Ink is whatever differs from the ground around it, be it darker or lighter."""

    def spread(cells: Image.Image) -> Image.Image:
        return cells.resize(picture.size, Image.Resampling.BILINEAR)

    cells = max(1, picture.width // _CELL), max(1, picture.height // _CELL)
    ground = picture.resize(cells, Image.Resampling.NEAREST).filter(ImageFilter.MedianFilter(_GROUND_CELLS))
    # At the edge of a box, both its colour and the page's are ground.
    darker = ImageChops.subtract(spread(ground.filter(ImageFilter.MinFilter(3))), picture, offset=-_GRAIN)
    lighter = ImageChops.subtract(picture, spread(ground.filter(ImageFilter.MaxFilter(3))), offset=-_GRAIN)
    ink = ImageChops.lighter(darker, lighter)
    strongest = ink.resize(cells, Image.Resampling.NEAREST).filter(ImageFilter.MaxFilter(_GROUND_CELLS))
    contrast = spread(strongest.point(lambda level: max(level, _FAINTEST_INK)))
    flat: Image.Image = ImageMath.lambda_eval(
        lambda given: 255 - given["ink"] * 255 / given["contrast"], ink=ink, contrast=contrast
    )
    return flat.convert("L")


def densest_text(picture: Image.Image, side: int) -> tuple[int, int, int, int]:
    """A square with much black on much white. Art has many greys."""

    def worth(square: tuple[int, int, int, int]) -> float:
        counts = picture.crop(square).histogram()
        white, black = sum(counts[240:]), sum(counts[:100])
        return black * (white / sum(counts)) ** 2 / (1 + sum(counts[100:240]) / max(1, black)) ** 2

    across, down = (range(0, max(1, length - side), side // 2) for length in picture.size)
    width, height = min(side, picture.width), min(side, picture.height)
    return max(((x, y, x + width, y + height) for x in across for y in down), key=worth)


def _scan_scale(pages: Pages, number: int) -> float | None:
    """The pixels a point of a page that is one picture and nothing else."""
    with pages.page(number) as page:
        if pdfium.FPDFPage_CountObjects(page) != 1:
            return None
        for image in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE], max_depth=1):
            left, bottom, right, top = image.get_bounds()
            return float(max(image.get_px_size()) / max(1, right - left, top - bottom))
    return None
